import { defineRule } from '@agentlint/harness';
import { offsetAfterBytes } from '@agentlint/harness/context/sizes';
import { counted, figure, listed, quote } from '@agentlint/syntax';
import { codexCut } from '../cut';
import { codexDocs } from '../sources';

const ROOT = '# Ferry\n\nKeep changes small, and say why each one is needed.\n';
const API = '# API\n\nEvery endpoint checks the role of its caller.\n';

export default defineRule({
  id: 'context/codex-limit',
  severity: 'warning',
  kinds: ['agents-md', 'claude-md', 'gemini-md'],
  description:
    "The instructions from the root down to a folder pass Codex's limit, 32 KiB by default, so the most specific ones are lost. An info where only other tools seem to be in use.",
  source: codexDocs('guides/agents-md'),
  references: { cut: codexCut },
  examples: {
    wrong: {
      files: { '.codex/config.toml': 'project_doc_max_bytes = 100\n', 'AGENTS.md': ROOT, 'api/AGENTS.md': API },
    },
    right: {
      files: { '.codex/config.toml': 'project_doc_max_bytes = 200\n', 'AGENTS.md': ROOT, 'api/AGENTS.md': API },
    },
  },
  check({ file, references: { cut }, report }) {
    if (!cut) return;
    const { kept, limit, excess, above } = cut;
    const start = offsetAfterBytes(file, kept);
    if (!/\S/.test(file.text.slice(start))) return;
    const { line } = file.lines.positionOf(start);
    const effect = kept === 0 ? 'Codex drops this whole file' : `Codex cuts this file off at line ${line}`;
    const cause = above.length > 0 ? `together with ${listed(above.map(quote))} it is` : 'it is';
    report({
      start,
      end: Math.max(start, file.lines.rangeOfLine(line).end),
      wholeFile: true,
      severity: cut.isUnlikely ? 'info' : undefined,
      message: `${effect}, and loads no instructions below it: ${cause} ${counted(excess, 'byte')} over the limit of ${figure(limit)}`,
      help: "Shorten the files, or raise project_doc_max_bytes in .codex/config.toml. If nobody uses Codex, set 'platforms' in agentlint.json.",
    });
  },
});
