import { quote, rangeOf } from '@agentlint/syntax';
import { definePythonRule } from './define';
import { withMethod } from './example';
import { facadeMethods } from './facade-methods';

const DOCUMENTED_ELSEWHERE = ['overload', 'setter', 'deleter'];

export default definePythonRule({
  id: 'python/facade-docstring-missing',
  severity: 'warning',
  description: 'A public method of the facade has no docstring.',
  examples: {
    wrong: withMethod('def high(self):\n    return 4.2\n'),
    right: withMethod('def high(self):\n    """The next high water, in metres."""\n    return 4.2\n'),
  },
  checkModule(context) {
    for (const method of facadeMethods(context)) {
      if (method.docstring?.trim() || method.decorators.some((name) => DOCUMENTED_ELSEWHERE.includes(name))) continue;
      context.report({
        ...rangeOf(method),
        message: `the facade method ${quote(method.name)} has no docstring, so a tool made from it has no description`,
        help: 'Say what it does and what it returns.',
      });
    }
  },
});
