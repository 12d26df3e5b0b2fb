import { defineRule } from '@agentlint/harness';
import { marketplace } from '@agentlint/harness/plugins/examples';
import { MARKETPLACE_KINDS } from '@agentlint/harness/plugins/manifests';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'plugins/marketplace-name',
  severity: 'error',
  kinds: MARKETPLACE_KINDS,
  description: "A marketplace's name is malformed or reserved.",
  source: claudeDocs('plugins/marketplace-reference'),
  examples: { wrong: marketplace({ name: 'Team Tools' }), right: marketplace({ name: 'team-tools' }) },
  check({ file, report }) {
    const name = stringAt(file.data, 'name');
    const objection = file.data && name && formatOf(file).marketplace?.objectionToName(name.value, file.data);
    if (!objection) return;
    report({ ...rangeOf(name), ...worded(file, 'name', `the marketplace name ${quote(name.value)}`, objection) });
  },
});
