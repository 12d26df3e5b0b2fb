import { defineRule, kindsWith } from '@agentlint/harness';
import { mayHaveServers, readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { quote, rangeOf } from '@agentlint/syntax';
import { becauseOf } from '../entries';
import { downloadsOf, serverEntries } from '../servers';
import { TEAM_POLICY, withServer } from './examples';

export default defineRule({
  id: 'policy/unpinned-server',
  severity: 'error',
  kinds: kindsWith('mcp'),
  description: "An MCP server's package has no exact version, and the policy asks for one.",
  source: TEAM_POLICY,
  needsGraph: true,
  when: mayHaveServers,
  references: { entries: serverEntries },
  examples: {
    wrong: withServer({ pinned: true }, { command: 'npx', args: ['-y', '@acme/docs@latest'] }),
    right: withServer({ pinned: true }, { command: 'npx', args: ['-y', '@acme/docs@1.2.3'] }),
  },
  check({ file, references, report }) {
    const covering = references.entries.find(({ entry }) => entry.pinned);
    if (!covering) return;
    for (const server of serversOf(file).servers) {
      for (const { packages, unknownOption } of downloadsOf(server)) {
        const loose = packages.find(({ isPinned }) => !isPinned)?.spec;
        if (loose === undefined && (packages.length > 0 || unknownOption === undefined)) continue;
        const word = loose ?? unknownOption ?? '';
        const fault = unknownOption
          ? `with the option ${quote(unknownOption)}, after which no exact version can be made out`
          : `from ${quote(word)}, which has no exact version`;
        report({
          ...rangeOf(server.argv.find(({ value }) => value.includes(word)) ?? server.entry.keyRange),
          message: `${readerOf(file)} starts the server ${quote(server.name)} ${fault}; ${covering.project} needs one${becauseOf(covering.entry)}`,
          help: unknownOption
            ? `Pin the package. If the option takes a value, write it as ${unknownOption}=VALUE.`
            : "Write 'name@1.2.3', 'name==1.2.3' or an image's version or digest. 'npx --no' starts the version in your lockfile.",
        });
      }
    }
  },
});
