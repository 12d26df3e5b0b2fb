import { parseToml, rangeOf } from '@agentlint/syntax';
import { PYPROJECT } from '../schema';
import { definePythonRule } from './define';
import { tides } from './example';

export default definePythonRule({
  id: 'python/syntax-error',
  severity: 'error',
  description: 'A Python file or pyproject.toml does not parse.',
  examples: {
    wrong: tides({ 'api.py': 'def high(port)\n    return 4.2\n' }),
    right: tides({ 'api.py': 'def high(port):\n    return 4.2\n' }),
  },
  source: { title: 'The Python Language Reference', url: 'https://docs.python.org/3/reference/' },
  checkUnparsed({ report }, problem) {
    report({
      ...rangeOf(problem),
      message: `Python cannot load this file: ${problem.message}`,
      help: 'No other rule checks the file until it parses.',
    });
  },
  checkProject({ source, project, report }) {
    const problem = source.name === PYPROJECT && !project.manifest ? parseToml(source.text).problem : undefined;
    if (problem)
      report({ ...rangeOf(problem), message: `invalid TOML: ${problem.message}, so the package cannot be built` });
  },
});
