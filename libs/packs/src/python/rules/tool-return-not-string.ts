import { quote, rangeOf } from '@agentlint/syntax';
import { toolsIn } from '../mcp';
import { definePythonRule } from './define';
import { withTool } from './example';

export default definePythonRule({
  id: 'python/tool-return-not-string',
  severity: 'error',
  description: 'An MCP tool does not return str.',
  examples: {
    wrong: withTool('def high() -> float: ...\n'),
    right: withTool('def high() -> str: ...\n'),
  },
  checkModule({ file, module, report }) {
    for (const tool of toolsIn(file, module)) {
      const { returns, returnedLiterals } = tool;
      const type = returns ? returns.text : returnedLiterals.find((literal) => literal !== 'str');
      if (type === undefined || returns?.only === 'str') continue;
      report({
        ...rangeOf(tool),
        message: `the MCP tool ${quote(tool.name)} returns ${quote(type)} and not 'str', which leaves it to the SDK what text the model gets`,
        help: 'Return text, such as json.dumps(result), and annotate it as str.',
      });
    }
  },
});
