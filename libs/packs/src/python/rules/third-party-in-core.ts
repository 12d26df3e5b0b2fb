import { quote, rangeOf } from '@agentlint/syntax';
import { fold, importNamesOf } from '../distributions';
import { isUnder, topLevelOf } from '../package';
import { definePythonRule } from './define';
import { tides } from './example';

export default definePythonRule({
  id: 'python/third-party-in-core',
  severity: 'error',
  description: 'A core module imports something outside the standard library.',
  examples: {
    wrong: tides({ 'core/model.py': 'import numpy\n' }),
    right: tides({ 'core/model.py': 'import statistics\n' }),
  },
  checkModule({ whole, file, module, report }) {
    if (!whole.isInCore(file)) return;
    const allowed = whole.settings.coreAllowedImports;
    for (const imported of module.imports) {
      const name = topLevelOf(imported.module);
      const isAllowed = (one: string): boolean =>
        isUnder(imported.module, one) || importNamesOf(one).includes(fold(name));
      if (!whole.isThirdParty(imported) || allowed.some(isAllowed)) continue;
      report({
        ...rangeOf(imported),
        message: `the core imports ${quote(name)}, but must work with the standard library alone`,
        help: "Move the code that needs it out of the core, or list it in 'core_allowed_imports'.",
      });
    }
  },
});
