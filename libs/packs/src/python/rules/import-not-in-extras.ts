import { quote, rangeOf, type PythonImport } from '@agentlint/syntax';
import { topLevelOf, type PythonPackage } from '../package';
import { definePythonRule } from './define';
import { guarded, tides, YAML_EXTRA } from './example';

export default definePythonRule({
  id: 'python/import-not-in-extras',
  severity: 'error',
  description: 'A guarded import is neither required nor in any extra.',
  examples: {
    wrong: tides({ 'export.py': guarded('yaml = None') }),
    right: tides({ 'export.py': guarded('yaml = None') }, YAML_EXTRA),
  },
  checkModule({ whole, module, report }) {
    const { manifest } = whole;
    if (!manifest || manifest.isDynamic('dependencies') || manifest.isDynamic('optional-dependencies')) return;
    for (const imported of module.imports) {
      const name = topLevelOf(imported.module);
      if (!isUndeclared(imported, whole) || whole.derive(firstOfEachName).get(name) !== imported) continue;
      report({
        ...rangeOf(imported),
        message: `${quote(name)} is imported as an optional dependency, but no extra installs it`,
        help: `Add its distribution to a group in ${manifest.tableFor('extras').name}.`,
      });
    }
  },
});

function isUndeclared(imported: PythonImport, whole: PythonPackage): boolean {
  return (
    imported.guard !== undefined &&
    !imported.lazy &&
    whole.isThirdParty(imported) &&
    !whole.manifest?.declarationOf(imported)
  );
}

function firstOfEachName(whole: PythonPackage): ReadonlyMap<string, PythonImport> {
  const first = new Map<string, PythonImport>();
  for (const file of whole.files) {
    const mayHaveGuard = ['except', 'suppress'].some((word) => whole.textOf(file)?.includes(word));
    for (const imported of (mayHaveGuard && whole.moduleOf(file)?.imports) || []) {
      const name = topLevelOf(imported.module);
      if (!first.has(name) && isUndeclared(imported, whole)) first.set(name, imported);
    }
  }
  return first;
}
