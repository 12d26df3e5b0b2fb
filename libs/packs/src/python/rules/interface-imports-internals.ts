import { quote } from '@agentlint/syntax';
import { facadeOf } from '../facade';
import { definePythonRule } from './define';
import { FACADE, tides } from './example';
import { internalImports } from './internal-imports';

export default definePythonRule({
  id: 'python/interface-imports-internals',
  severity: 'warning',
  description: 'An interface file imports business logic past the facade.',
  examples: {
    wrong: tides({ 'api.py': FACADE, 'mcp_server.py': 'from tides.export import dump\n' }),
    right: tides({ 'api.py': FACADE, 'mcp_server.py': 'from tides.api import Tides\n' }),
  },
  checkModule(context) {
    for (const { range, what } of internalImports(context)) {
      const facade = context.whole.derive(facadeOf).definition?.name;
      if (facade === undefined) return;
      context.report({
        ...range,
        message: `this interface imports ${what} past the facade, so it can do what the library's users cannot`,
        help: `Offer it as a method of ${quote(facade)}, and call that.`,
      });
    }
  },
});
