import { quote, rangeOf } from '@agentlint/syntax';
import { toolsIn } from '../mcp';
import { definePythonRule } from './define';
import { withTool } from './example';
import { facadeMethods } from './facade-methods';

export default definePythonRule({
  id: 'python/swallowed-exception',
  severity: 'warning',
  description: 'A facade method or an MCP tool catches every exception and drops it.',
  examples: {
    wrong: withTool('def refresh():\n    try:\n        fetch()\n    except Exception:\n        pass\n'),
    right: withTool(
      'def refresh():\n    try:\n        fetch()\n    except Exception as error:\n        return f"Failed: {error}"\n',
    ),
  },
  checkModule(context) {
    const owners = [...facadeMethods(context), ...toolsIn(context.file, context.module)];
    // A tool may be defined inside a method, and both then list its handlers.
    const ownerOf = new Map(
      owners.flatMap(({ name, handlers }) => handlers.map((handler) => [handler, name] as const)),
    );
    for (const [handler, name] of ownerOf) {
      if (!handler.catchesAll || !handler.doesNothing) continue;
      context.report({
        ...rangeOf(handler),
        message: `${quote(name)} drops every exception here, so an agent takes a failure for success`,
        help: 'Catch only what you expect, or raise, log or return the error.',
      });
    }
  },
});
