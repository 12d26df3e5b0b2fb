import { quote, rangeOf } from '@agentlint/syntax';
import { failsOnLoad, filesRunBy, needsOf } from '../eager-imports';
import { INIT_FILE } from '../location';
import { definePythonRule } from './define';
import { tides, YAML_EXTRA } from './example';

export default definePythonRule({
  id: 'python/eager-optional-import',
  severity: 'warning',
  description: 'Importing the package needs an optional dependency.',
  examples: {
    wrong: tides({ '__init__.py': 'from .export import dump\n', 'export.py': 'import yaml\n' }, YAML_EXTRA),
    right: tides(
      { '__init__.py': 'from .export import dump\n', 'export.py': 'def dump():\n    import yaml\n' },
      YAML_EXTRA,
    ),
  },
  checkModule({ whole, file, module, report }) {
    if (file !== INIT_FILE || !whole.manifest?.extras.length) return;
    for (const imported of module.imports) {
      if (imported.guard || !failsOnLoad(imported)) continue;
      const through = filesRunBy(imported, file, whole)
        .map((run) => whole.derive(needsOf).get(run))
        .find(Boolean);
      if (!through && !whole.extraFor(imported)) continue;
      const needed = through
        ? `${quote(through.module)}, which ${quote(through.file)} imports`
        : quote(imported.module);
      report({
        ...rangeOf(imported),
        message: `${quote(`import ${whole.name}`)} fails without the optional ${needed}`,
        help: "Import it where it is used, or on demand in the module's __getattr__.",
      });
    }
  },
});
