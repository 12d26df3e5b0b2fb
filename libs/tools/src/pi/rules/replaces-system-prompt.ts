import { defineRule } from '@agentlint/harness';
import { piPackage } from '../sources';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

/** A whole prompt is longer than this, or tells the model who it is. */
const SHORT = 1500;
const STATES_ROLE = /\byou\b|\bassistant\b/i;
const SAYS_IT_ADDS =
  /\b(?:in addition to|on top of) (?:the|your) (?:default|built-in|usual)|^#* *additional (?:instructions|rules)/im;

export default defineRule({
  id: 'instructions/replaces-system-prompt',
  severity: 'info',
  kinds: ['pi-system'],
  description:
    "A .pi/SYSTEM.md reads like an addition, but it replaces Pi's whole system prompt. A warning where it says that it adds.",
  source: piPackage('docs/configuration.md'),
  examples: {
    wrong: { files: { '.pi/SYSTEM.md': 'Keep changes small.\n' } },
    right: { files: { '.pi/APPEND_SYSTEM.md': 'Keep changes small.\n' } },
  },
  check({ file, report }) {
    const { text } = file;
    if (!file.path.endsWith('.pi/SYSTEM.md') || text.trim() === '') return;
    const adds = SAYS_IT_ADDS.test(text);
    if (!adds && (text.length > SHORT || STATES_ROLE.test(text))) return;
    report({
      ...firstLineOf(file),
      severity: adds ? 'warning' : undefined,
      message: "this text replaces Pi's built-in system prompt, including what that says about tools",
      help: 'To add to the built-in prompt, rename the file to APPEND_SYSTEM.md.',
    });
  },
});
