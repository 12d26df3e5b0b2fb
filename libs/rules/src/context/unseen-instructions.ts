import { defineRule, kindsWhere } from '@agentlint/harness';
import { isFolderInstructions } from '@agentlint/harness/context/kinds';
import { claudeDocs } from '../citations';
import { unseenInstructions } from './unseen';

const PAIR = { 'AGENTS.md': '# Ferry\n\nKeep changes small.\n' };

export default defineRule({
  id: 'context/unseen-instructions',
  severity: 'warning',
  kinds: kindsWhere(isFolderInstructions),
  description: 'A tool that the team uses never sees an instruction file, and no import, link or copy bridges the gap.',
  source: claudeDocs('memory'),
  references: { unseen: unseenInstructions },
  examples: {
    wrong: { files: { ...PAIR, 'CLAUDE.md': '# Ferry\n\nPlan before you edit.\n' } },
    right: { files: { ...PAIR, 'CLAUDE.md': '# Ferry\n\n@AGENTS.md\n\nPlan before you edit.\n' } },
  },
  check({ references, report }) {
    for (const unseen of references.unseen) report({ ...unseen, wholeFile: true });
  },
});
