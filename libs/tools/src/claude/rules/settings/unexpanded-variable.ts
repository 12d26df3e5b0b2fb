import { defineRule } from '@agentlint/harness';
import { variablesIn } from '@agentlint/harness/mcp/variables';
import { entriesOf, quote, rangeInString, valueAt } from '@agentlint/syntax';

/** Any other name may be meant for a program that expands it later. */
const FOLDER_VARIABLES = ['HOME', 'PATH', 'PWD', 'CLAUDE_PROJECT_DIR'];

const withEnv = (env: object) => ({ files: { '.claude/settings.json': { env } } });

export default defineRule({
  id: 'settings/unexpanded-variable',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: "A value under 'env' builds on $HOME, $PATH or the like, which Claude Code passes on as written.",
  source: {
    title: 'A public report of env values that stay literal',
    url: 'https://github.com/danielmiessler/LifeOS/issues/1404',
    checked: '2026-12-25',
  },
  examples: { wrong: withEnv({ CACHE_DIR: '$HOME/.cache' }), right: withEnv({ CACHE_DIR: '.cache' }) },
  check({ file, report }) {
    for (const { key, value } of entriesOf(valueAt(file.data, 'env'))) {
      // These hold a command line, which a shell expands.
      if (value.type !== 'string' || /COMMAND|CMD|PREFIX|BASH_ENV/.test(key)) continue;
      const variable = variablesIn(value.value).find(({ name }) => FOLDER_VARIABLES.includes(name));
      if (!variable) continue;
      report({
        ...rangeInString(file.text, value, variable),
        message: `Claude Code expands nothing in 'env', so ${quote(key)} holds the text $${variable.name} and not its value`,
        help: 'Write the value out, or export it from a SessionStart hook.',
      });
    }
  },
});
