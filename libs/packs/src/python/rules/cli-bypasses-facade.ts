import { quote } from '@agentlint/syntax';
import { facadeOf } from '../facade';
import { MAIN_FILE } from '../location';
import { definePythonRule, TOP } from './define';
import { FACADE, tides } from './example';

export default definePythonRule({
  id: 'python/cli-bypasses-facade',
  severity: 'warning',
  description: '__main__.py never uses the facade class.',
  examples: {
    wrong: tides({ 'api.py': FACADE, '__main__.py': 'print(4.2)\n' }),
    right: tides({ 'api.py': FACADE, '__main__.py': 'from tides import Tides\n\nprint(Tides().high())\n' }),
  },
  checkModule({ whole, file, module, report }) {
    const facade = file === MAIN_FILE ? whole.derive(facadeOf).definition?.name : undefined;
    if (facade === undefined || module.words.has(facade)) return;
    report({
      ...TOP,
      message: `the command line never uses the facade class ${quote(facade)}, so it can drift from the library`,
      help: 'Have each command call a method of the facade.',
    });
  },
});
