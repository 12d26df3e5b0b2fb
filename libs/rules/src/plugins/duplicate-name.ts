import { defineRule } from '@agentlint/harness';
import { manifestsOf, MARKETPLACE_KINDS } from '@agentlint/harness/plugins/manifests';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { marketplace } from '@agentlint/harness/plugins/examples';

const named = (...names: string[]): object => ({
  plugins: names.map((name, index) => ({ name, source: { source: 'github', repo: `team/kit-${index + 1}` } })),
});

export default defineRule({
  id: 'plugins/duplicate-name',
  severity: 'warning',
  kinds: MARKETPLACE_KINDS,
  description: 'A marketplace lists two plugins under one name.',
  source: claudeDocs('plugins/marketplace-reference'),
  examples: { wrong: marketplace(named('kit', 'kit')), right: marketplace(named('release-kit', 'review-kit')) },
  check({ file, report }) {
    const firstAt = new Map<string, number>();
    for (const node of file.derive(manifestsOf).flatMap((entry) => stringAt(entry.node, 'name') ?? [])) {
      const earlier = firstAt.get(node.value);
      if (earlier === undefined) {
        firstAt.set(node.value, node.start);
        continue;
      }
      report({
        ...rangeOf(node),
        message: `${quote(node.value)} is also the name on line ${file.lines.positionOf(earlier).line}, so only one of the two can be installed`,
        help: 'Rename or remove one of the entries.',
      });
    }
  },
});
