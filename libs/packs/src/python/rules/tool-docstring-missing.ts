import { quote, rangeOf } from '@agentlint/syntax';
import { toolsIn } from '../mcp';
import { definePythonRule } from './define';
import { withTool } from './example';

const SHORTEST = 10;

export default definePythonRule({
  id: 'python/tool-docstring-missing',
  severity: 'error',
  description: 'An MCP tool has no docstring, or one of under 10 characters.',
  examples: {
    wrong: withTool('def high(): ...\n'),
    right: withTool('def high():\n    """The next high water, in metres."""\n'),
  },
  checkModule({ file, module, report }) {
    for (const tool of toolsIn(file, module)) {
      const { length } = [...(tool.docstring?.trim() ?? '')];
      if (length >= SHORTEST) continue;
      const fault = length === 0 ? 'no docstring' : `a docstring of under ${SHORTEST} characters`;
      report({
        ...rangeOf(tool),
        message: `the MCP tool ${quote(tool.name)} has ${fault}, so a model cannot tell when to call it`,
        help: 'Say what it does and when to use it.',
      });
    }
  },
});
