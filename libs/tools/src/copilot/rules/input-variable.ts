import type { ExampleTree } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { variablesIn } from '@agentlint/harness/mcp/variables';
import { serversOf, settingsOf } from '@agentlint/harness/mcp/view';
import { didYouMean, itemsOf, quote, rangeInString, stringAt, valueAt } from '@agentlint/syntax';
import { vscodeDocs } from '../sources';

const withToken = (token: string): ExampleTree => withServer({ ...LOCAL, env: { TOKEN: token } }, '.vscode/mcp.json');

export default defineRule({
  id: 'mcp/input-variable',
  severity: 'warning',
  kinds: ['vscode-mcp'],
  description:
    "A server asks for an input that is not declared. A declared one is an info: Copilot's harness never gets that server.",
  source: vscodeDocs('agents/reference/mcp-configuration.md'),
  examples: { wrong: withToken('${input:token}'), right: withToken('${env:TOKEN}') },
  check({ file, report }) {
    const { dialect, servers } = serversOf(file);
    const declared = new Set(
      itemsOf(valueAt(file.data, 'inputs')).flatMap((input) => stringAt(input, 'id')?.value ?? []),
    );
    for (const server of servers) {
      const inputs = [...server.argv, ...(server.url ? [server.url] : []), ...settingsOf(server, dialect)].flatMap(
        (node) =>
          variablesIn(node.value)
            .filter(({ form }) => form === '${input:id}')
            .map((input) => ({ id: input.name, range: rangeInString(file.text, node, input) })),
      );
      const undeclared = inputs.filter(({ id }) => !declared.has(id));
      for (const { id, range } of undeclared) {
        const help = didYouMean(id, declared) ?? "Declare it in the top-level 'inputs' list.";
        report({ ...range, message: `no input has the id ${quote(id)}, so VS Code cannot ask for its value`, help });
      }
      if (!inputs[0] || undeclared.length > 0) continue;
      report({
        ...inputs[0].range,
        message: `${quote(server.name)} asks for input, so VS Code does not pass it on to Copilot harness sessions`,
        help: "If those sessions need it, use '${env:NAME}'.",
        severity: 'info',
      });
    }
  },
});
