import { quote, rangeOf } from '@agentlint/syntax';
import { definePythonRule } from './define';
import { guarded, tides, YAML_EXTRA } from './example';

export default definePythonRule({
  id: 'python/unguarded-optional-import',
  severity: 'error',
  description: 'An optional dependency is imported without a guard when its module loads.',
  examples: {
    wrong: tides({ 'export.py': 'import yaml\n' }, YAML_EXTRA),
    right: tides({ 'export.py': guarded('yaml = None') }, YAML_EXTRA),
  },
  checkModule({ whole, module, report }) {
    for (const imported of module.imports) {
      const extra = imported.guard || imported.lazy ? undefined : whole.extraFor(imported);
      if (extra === undefined) continue;
      report({
        ...rangeOf(imported),
        message: `${quote(imported.module)} is imported without a guard, so this module fails to load without the extra ${quote(extra)}`,
        help: "Wrap it in 'try' and 'except ImportError', or import it in the function that uses it.",
      });
    }
  },
});
