import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { replacedFolders } from './paths';
import { claudeDocs } from '../citations';
import { AGENT, plugin } from '@agentlint/harness/plugins/examples';

const files = { 'agents/reviewer.md': AGENT, 'team/tester.md': AGENT.replace('reviewer', 'tester') };

export default defineRule({
  id: 'plugins/replaced-folder',
  severity: 'warning',
  kinds: kindsWhere((kind) => kind.plugin?.manifest?.replacedFolders !== undefined && !kind.isCatalog),
  description: "A manifest's list of components switches off a default folder that holds some.",
  source: claudeDocs('plugins/manifest-reference'),
  references: { replaced: replacedFolders },
  examples: {
    wrong: plugin({ agents: ['./team/tester.md'] }, files),
    right: plugin({ agents: ['./agents/reviewer.md', './team/tester.md'] }, files),
  },
  check({ file, references, report }) {
    for (const { entry, folder, lost } of references.replaced) {
      report({
        ...entry.keyRange,
        message: `${quote(entry.key)} replaces the folder ${folder}/, so ${toolNameOf(file)} does not load ${quote(lost)}`,
        help: `List the files of ${folder}/ here too, or remove the key.`,
      });
    }
  },
});
