import { definePythonRule } from './define';
import { tides } from './example';
import { internalImports } from './internal-imports';

export default definePythonRule({
  id: 'python/interface-imports-core',
  severity: 'warning',
  description: 'An interface file imports a function from the core.',
  examples: {
    wrong: tides({ 'mcp_server.py': 'from tides.core.model import predict\n' }),
    right: tides({ 'mcp_server.py': 'from tides.core.model import Forecast\n' }),
  },
  checkModule(context) {
    for (const { range, what, isFromCore } of internalImports(context)) {
      if (!isFromCore) continue;
      context.report({
        ...range,
        message: `this interface imports ${what}, which ties it to the core's internals`,
        help: 'Go through the facade. Types and constants may come from the core.',
      });
    }
  },
});
