import { quote, rangeOf } from '@agentlint/syntax';
import { toolsIn } from '../mcp';
import { definePythonRule } from './define';
import { withTool } from './example';

export default definePythonRule({
  id: 'python/tool-parameter-undocumented',
  severity: 'warning',
  description: "An MCP tool's docstring does not mention one of its parameters.",
  examples: {
    wrong: withTool('def high(port: str):\n    """The next high water."""\n'),
    right: withTool('def high(port: str):\n    """The next high water at the port of that name."""\n'),
  },
  checkModule({ file, module, report }) {
    for (const tool of toolsIn(file, module)) {
      if (!tool.docstring?.trim()) continue;
      const explained = new Set(['self', 'cls', ...tool.docstring.split(/\P{XID_Continue}/u)]);
      // The server passes the context itself, so the model never sees that parameter.
      const missing = tool.parameters.filter(
        ({ name, hint }) => !explained.has(name) && !hint?.names.includes('Context'),
      );
      if (missing.length === 0) continue;
      report({
        ...rangeOf(tool),
        message: `the docstring of the MCP tool ${quote(tool.name)} does not mention ${missing.map(({ name }) => quote(name)).join(', ')}, so a model has to guess what to pass`,
        help: 'Describe each parameter by its name.',
      });
    }
  },
});
