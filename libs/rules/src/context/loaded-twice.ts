import { defineRule, kindsWhere } from '@agentlint/harness';
import { isLoadedKind } from '@agentlint/harness/context/kinds';
import { counted, listed, quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { WORKFLOW } from './examples';
import { repeat } from './repeats';

export default defineRule({
  id: 'context/loaded-twice',
  severity: 'warning',
  kinds: kindsWhere(isLoadedKind),
  description:
    'Two files that a tool loads at the start hold mostly the same lines. An info where they serve different tools or folders.',
  source: claudeDocs('memory'),
  references: { repeat },
  examples: {
    wrong: { files: { 'AGENTS.md': WORKFLOW, 'CLAUDE.md': `${WORKFLOW}\n@AGENTS.md\n` } },
    right: { files: { 'AGENTS.md': WORKFLOW, 'CLAUDE.md': '@AGENTS.md\n' } },
  },
  check({ file, references, report }) {
    if (!references.repeat) return;
    const { other, lines, tools, mayBeMeant } = references.repeat;
    const [first = ''] = lines;
    const start = file.text.indexOf(first, file.dialect ? file.frontmatter.bodyStart : 0);
    report({
      start,
      end: start + first.length,
      wholeFile: true,
      severity: mayBeMeant ? 'info' : undefined,
      message: `${counted(lines.length, 'line')} of this file are also in ${quote(other)}, and ${listed(tools.map(({ name }) => name))} load${tools.length > 1 ? '' : 's'} both at every start`,
      help: 'Keep the text in one of them.',
    });
  },
});
