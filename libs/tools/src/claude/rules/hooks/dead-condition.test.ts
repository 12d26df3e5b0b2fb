import { CHECK, withHooks } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './dead-condition';

const tester = testerFor(rule);
const when = (condition, matcher = '', event = 'PreToolUse') =>
  withHooks({ [event]: [{ matcher, hooks: [{ ...CHECK, if: condition }] }] });

test.each([
  ['an event without a tool', when('Bash', '', 'Stop'), '"Bash"'],
  ['two rules', when('Edit(*.ts)|Write(*.ts)'), '"Edit(*.ts)|Write(*.ts)"'],
  ['a shell test', when('test -f a'), '"test -f a"'],
  ['an unknown tool', when('Shell(ls)'), '"Shell(ls)"'],
  ['an Edit rule for Write', when('Edit(*.ts)', 'Write'), '"Edit(*.ts)"'],
  ['an Edit rule for both', when('Edit(*.ts)', 'Edit|Write'), '"Edit(*.ts)"'],
  ['braces', when('Write(*.{ts,js})'), '"Write(*.{ts,js})"'],
  ['a tool outside the matcher', when('Bash(ls)', 'Edit|Write'), '"Bash(ls)"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a rule for the matched tool', when('Bash(git commit *)', 'Bash')],
  ['a pipe inside the rule', when('Bash(cat * | sh)')],
  ['a Write rule for Write', when('Write(*.ts)', 'Edit|Write')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});
