import type { SourceFile } from '@agentlint/engine';
import { byVersion, current, defineRule, kindOf, versionOf } from '@agentlint/harness';
import { findInProse } from '@agentlint/harness/checks/find-in-prose';
import { COMMAND } from '@agentlint/harness/markdown/examples';
import { headerOf } from '@agentlint/harness/markdown/header';
import { textOf, valueAt, type Range } from '@agentlint/syntax';
import { claudeDocs } from '../sources';

const COUNTS_FROM_ZERO = byVersion(
  claudeDocs('skills'),
  { value: false, until: '2.0.77' },
  { value: true, since: '2.1.30' },
);
const MONEY =
  /\b(?:costs?|price[ds]?|pays?|paid|spen[dt]s?|budget|fees?|worth|dollars?|cents?|USD|per)\b|\$\d\d|\$\d[+/%]/i;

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
    if (!file.text.includes('$1') || /\$0(?![.,]?\d)|\$ARGUMENTS\[0\]/.test(file.text)) return;
    const { fields } = headerOf(file);
    if (valueAt(fields, 'arguments') || !current(COUNTS_FROM_ZERO, versionOf(file))) return;
    const hint = valueAt(fields, 'argument-hint');
    const hinted = (hint && textOf(file.text, hint).match(/\[[^[\]]*\]|<[^<>]*>/g)?.length) ?? 0;
    // A command with a hint may well take a budget. A skill is long, and speaks of money for its own sake.
    const mayBePrice = hinted === 0 || kindOf(file).role === 'skill';
    const uses = findInProse(file, /(?<!\\)\$[1-9](?!\w|[.,]\d)/g).filter((use) => !mayBePrice || !isPrice(file, use));
    const isUsed = (index: number): boolean => uses.some((use) => textOf(file.text, use) === `$${index}`);
    // With a hint, only a use one past its last argument shows that the count starts at 1. A skill may take no arguments.
    const takesArguments = hint !== undefined || kindOf(file).role === 'command' || isUsed(2);
    const [first] = uses;
    if (!first || !(hinted > 0 ? isUsed(hinted) : isUsed(1) && takesArguments)) return;
    const effect =
      hinted > 0 ? `'$${hinted}' is past the last one in 'argument-hint'` : 'no number stands for the first';
    report({
      ...first,
      message: `Claude Code counts arguments from 0, so '$1' is the second and ${effect}`,
      help: "Lower each number by one, or name the arguments under 'arguments'.",
    });
  },
});

function isPrice({ text }: SourceFile, { start, end }: Range): boolean {
  const before = text
    .slice(Math.max(0, start - 40), start)
    .split('\n')
    .at(-1);
  const [after] = text.slice(end, end + 20).split('\n');
  return MONEY.test(`${before}${text.slice(start, end)}${after}`);
}
