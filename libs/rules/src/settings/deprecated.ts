import { defineRule, kindsWith } from '@agentlint/harness';
import { claudeDocs } from '../citations';
import { formatOf, problemOfRemark, remarksIn } from './view';

export default defineRule({
  id: 'settings/deprecated',
  severity: 'info',
  kinds: kindsWith('settings'),
  description: 'A setting still works, but its tool has deprecated it.',
  source: claudeDocs('settings'),
  examples: {
    wrong: { files: { '.claude/settings.json': { includeCoAuthoredBy: false } } },
    right: { files: { '.claude/settings.json': { attribution: { commit: '', pr: '' } } } },
  },
  check({ file, report }) {
    for (const found of remarksIn(file, formatOf(file).deprecated)) report(problemOfRemark(found));
  },
});
