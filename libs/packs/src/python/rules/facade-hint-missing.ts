import { quote, rangeOf } from '@agentlint/syntax';
import { definePythonRule } from './define';
import { withMethod } from './example';
import { facadeMethods } from './facade-methods';

export default definePythonRule({
  id: 'python/facade-hint-missing',
  severity: 'warning',
  description: 'A public method of the facade lacks a type hint.',
  examples: {
    wrong: withMethod('def high(self, port): ...\n'),
    right: withMethod('def high(self, port: str) -> float: ...\n'),
  },
  checkModule(context) {
    for (const method of facadeMethods(context)) {
      const parameters = method.parameters.filter(({ name, hint }) => !hint && name !== 'self' && name !== 'cls');
      const names = parameters.map(({ name }) => quote(name)).join(', ');
      const lacking = [names, method.returns ? '' : 'what it returns'].filter(Boolean);
      if (lacking.length === 0) continue;
      context.report({
        ...rangeOf(method),
        message: `the facade method ${quote(method.name)} has no type hint for ${lacking.join(' or for ')}, so no full schema can be made from it`,
        help: 'Annotate each parameter and the return value.',
      });
    }
  },
});
