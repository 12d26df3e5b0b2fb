import { defineRule } from '@agentlint/harness';
import { COMMAND } from '@agentlint/harness/markdown/examples';
import { headerOf } from '@agentlint/harness/markdown/header';
import { claudeDocs } from '../sources';
import { textOf, valueAt } from '@agentlint/syntax';
import { findInProse } from '@agentlint/harness/checks/find-in-prose';

const example = (placeholder: string) => ({
  files: { [COMMAND]: `---\nargument-hint: <version>\n---\n\nShip version ${placeholder} today.\n` },
});

export default defineRule({
  id: 'commands/argument-index',
  severity: 'warning',
  kinds: ['claude-command', 'plugin-command', 'claude-skill', 'plugin-skill'],
  description: "A command or skill counts its arguments from '$1', but Claude Code counts from '$0'.",
  source: claudeDocs('skills'),
  examples: { wrong: example('$1'), right: example('$0') },
  check({ file, report }) {
    const hint = valueAt(headerOf(file).fields, 'argument-hint');
    if (!hint || !file.text.includes('$1') || /\$0|\$ARGUMENTS\[0\]/.test(file.text)) return;
    // Only a use one past the last hinted argument shows that the count starts at 1.
    const hinted = textOf(file.text, hint).match(/\[[^[\]]*\]|<[^<>]*>/g)?.length ?? 0;
    const uses = findInProse(file, /(?<!\\)\$[1-9](?!\w|[.,]\d)/g);
    const [first] = uses;
    if (!first || !uses.some((use) => textOf(file.text, use) === `$${hinted}`)) return;
    report({
      ...first,
      message: `Claude Code counts arguments from 0, so '$1' is the second and '$${hinted}' is past the last one in 'argument-hint'`,
      help: "Lower each number by one, or name the arguments under 'arguments'.",
    });
  },
});
