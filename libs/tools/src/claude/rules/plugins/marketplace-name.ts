import { defineRule } from '@agentlint/harness';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { ANTHROPIC_MARKETPLACES, FORBIDDEN_MARKETPLACE_PREFIX, FORBIDDEN_MARKETPLACES } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { marketplace } from './examples';

const HELP = 'Choose a name of your own, in lowercase letters, digits and hyphens.';

export default defineRule({
  id: 'plugins/marketplace-name',
  severity: 'error',
  kinds: ['plugin-marketplace'],
  description: "A marketplace's name is malformed or reserved.",
  source: claudeDocs('plugins/marketplace-reference'),
  examples: { wrong: marketplace({ name: 'github' }), right: marketplace({ name: 'team-github-tools' }) },
  check({ file, report }) {
    const node = stringAt(file.data, 'name');
    if (!node) return;
    const name = node.value.toLowerCase();
    const subject = `the marketplace name ${quote(node.value)}`;
    const fault = faultOf(name);
    if (fault) report({ ...rangeOf(node), message: `${subject} ${fault}, so Claude Code refuses it`, help: HELP });
    // The files cannot tell whose repository this is.
    const isAnthropic = /anthropic/i.test(stringAt(file.data, 'owner', 'name')?.value ?? '');
    if (ANTHROPIC_MARKETPLACES.includes(name) && !isAnthropic) {
      const message = `${subject} is reserved, so Claude Code refuses it from any repository but Anthropic's`;
      report({ ...rangeOf(node), message, help: HELP, severity: 'warning' });
    }
  },
});

function faultOf(name: string): string | undefined {
  if (name === '') return 'is empty';
  if (/[^!-~]|[/\\]/.test(name)) return 'has a space, a slash or a character outside ASCII';
  const isReserved = FORBIDDEN_MARKETPLACES.includes(name) || name.startsWith(FORBIDDEN_MARKETPLACE_PREFIX);
  return isReserved ? 'is reserved' : undefined;
}
