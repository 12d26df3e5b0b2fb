import { quote, rangeOf, type Guard } from '@agentlint/syntax';
import { definePythonRule } from './define';
import { guarded, tides, YAML_EXTRA } from './example';

const HINT = /install/i;

export default definePythonRule({
  id: 'python/install-hint-missing',
  severity: 'warning',
  description: 'An import guard raises without saying what to install.',
  examples: {
    wrong: tides({ 'export.py': guarded('raise ImportError("no YAML")') }, YAML_EXTRA),
    right: tides({ 'export.py': guarded('raise ImportError("pip install tides[yaml]")') }, YAML_EXTRA),
  },
  checkModule({ whole, module, report }) {
    if (module.functions.some(({ name, code }) => name.startsWith('_require') && HINT.test(code))) return;
    const judged = new Set<Guard>();
    for (const imported of module.imports) {
      const { guard } = imported;
      const extra = guard && guard.raises !== 'never' && !judged.has(guard) ? whole.extraFor(imported) : undefined;
      if (!guard || extra === undefined) continue;
      judged.add(guard);
      if (HINT.test(guard.code)) continue;
      report({
        ...rangeOf(imported),
        message: `the guard around ${quote(imported.module)} raises without saying what to install`,
        help: `Put ${quote(`pip install ${whole.manifest?.name ?? whole.name}[${extra}]`)} in the error's message.`,
      });
    }
  },
});
