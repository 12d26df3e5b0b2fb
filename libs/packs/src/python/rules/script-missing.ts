import { quote } from '@agentlint/syntax';
import { isUnder } from '../package';
import { definePythonRule } from './define';
import { tides } from './example';

export default definePythonRule({
  id: 'python/script-missing',
  severity: 'error',
  description: 'The package has a __main__.py, but pyproject.toml registers no script for it.',
  examples: {
    wrong: tides({ '__main__.py': '' }),
    right: tides({ '__main__.py': '' }, '\n[project.scripts]\ntides = "tides.__main__:main"\n'),
  },
  checkProject({ project: { manifest, package: whole }, report }) {
    if (!manifest || whole?.mainStatus !== 'file' || manifest.isDynamic('scripts')) return;
    if (manifest.scriptModules.some((module) => isUnder(module, whole.name))) return;
    const table = manifest.tableFor('scripts');
    report({
      ...table.range,
      message: `no script starts ${quote(whole.name)}, so installing it gives no command`,
      help: `Add ${manifest.name ?? whole.name} = "${whole.name}.__main__:main" to ${table.name}.`,
    });
  },
});
