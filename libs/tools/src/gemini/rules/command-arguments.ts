import { defineRule } from '@agentlint/harness';
import { exactRangeInString, rangeOf, stringAt } from '@agentlint/syntax';
import { geminiPackage } from '../sources';

/** Claude Code's placeholder, or Gemini's own with spaces in it. */
const FOREIGN = /\$ARGUMENTS\b(?!\[)|\{\{(?: args ?|args )\}\}/g;

export default defineRule({
  id: 'gemini/command-arguments',
  severity: 'warning',
  kinds: ['gemini-command'],
  description: "A Gemini command marks the place of its arguments with something other than '{{args}}'.",
  source: geminiPackage('docs/cli/custom-commands.md'),
  fixable: true,
  examples: {
    wrong: { files: { '.gemini/commands/explain.toml': 'prompt = "Explain $ARGUMENTS in plain words."\n' } },
    right: { files: { '.gemini/commands/explain.toml': 'prompt = "Explain {{args}} in plain words."\n' } },
  },
  check({ file, report }) {
    const prompt = stringAt(file.data, 'prompt');
    // A prompt that knows the right form only mentions the other.
    if (!prompt || prompt.value.includes('{{args}}')) return;
    // Inside `!{…}` the arguments would reach a shell.
    const only = prompt.value.includes('!{') ? 'manual' : undefined;
    for (const { 0: written, index } of prompt.value.matchAll(FOREIGN)) {
      const range = exactRangeInString(file.text, prompt, { start: index, end: index + written.length });
      report({
        ...(range ?? rangeOf(prompt)),
        message: `Gemini CLI does not fill in '${written}', so the model gets those characters`,
        help: "Write '{{args}}'.",
        fix: range && { title: "Change to '{{args}}'", edits: [{ ...range, text: '{{args}}' }], only },
      });
    }
  },
});
