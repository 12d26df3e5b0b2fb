import { defineRule } from '@agentlint/harness';
import { COPILOT_AGENT } from '../components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { stringAt } from '@agentlint/syntax';

const BODY_LIMIT = 30_000;

const agent = (lines: number): string =>
  `---\ndescription: Reviews a change\n---\n${'Keep changes small.\n'.repeat(lines)}`;

export default defineRule({
  id: 'agents/too-long',
  severity: 'warning',
  kinds: ['copilot-agent', 'loose-copilot-agent'],
  description: "A Copilot agent's body is over the 30,000 characters that GitHub allows.",
  source: COPILOT_AGENT.source,
  examples: {
    wrong: { files: { '.github/agents/reviewer.agent.md': agent(1501) } },
    right: { files: { '.github/agents/reviewer.agent.md': agent(2) } },
  },
  check({ file, report }) {
    const { frontmatter, fields } = headerOf(file);
    const start = frontmatter.bodyStart + BODY_LIMIT;
    if (file.text.length <= start || stringAt(fields, 'target')?.value === 'vscode') return;
    report({
      start,
      end: start + 1,
      wholeFile: true,
      message: "the agent's body passes GitHub's limit of 30,000 characters here",
      help: 'Shorten it, or move detail into a skill.',
    });
  },
});
