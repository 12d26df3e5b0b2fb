import { expect, it, onTestFinished, vi } from 'vitest';
import { defineRule, RuleTester } from '../index';

const tester = new RuleTester(
  defineRule({
    id: 'house/no-todo',
    severity: 'warning',
    kinds: ['agents-md'],
    description: 'No TODO.',
    check({ file, report }) {
      const start = file.text.indexOf('TODO');
      const range = { start, end: start + 4 };
      if (start >= 0)
        report({ ...range, message: 'unfinished', fix: { title: 'Finish', edits: [{ ...range, text: 'DONE' }] } });
    },
  }),
);
const [wrong, right] = ['A TODO', 'A DONE'].map((text) => ({ files: { 'AGENTS.md': text } }));

it('passes cases that hold', async () => {
  const invalid = [{ ...wrong, findings: [{ line: 1, column: 3 }], fixed: right.files }];
  await expect(tester.run({ valid: [right], invalid })).resolves.toBeUndefined();
  expect(await tester.marked(wrong)).toEqual(['TODO']);
});

const warningsOf = async (tree) => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  await tester.run({ valid: [tree] });
  return warn.mock.calls.map(([message]) => message);
};

it.each([
  ['a misspelt name', { 'AGENT.txt': 'A TODO' }],
  ['a file of another kind', { 'CLAUDE.md': 'A TODO' }],
  ['an ignored file', { 'AGENTS.md': 'A TODO', '.agentlintignore': 'AGENTS.md' }],
])('warns of a valid case with only %s, and passes it', async (_, files) => {
  expect(await warningsOf({ files })).toEqual([
    expect.stringMatching(`^house/no-todo checked no file in the case with '${Object.keys(files)[0]}'.*agents-md`),
  ]);
});

it.each([
  ['a file was checked', right],
  ['that is meant', { files: { 'CLAUDE.md': 'A TODO' }, checksNothing: true }],
])('does not warn where %s', async (_, tree) => {
  expect(await warningsOf(tree)).toEqual([]);
});

it.each([
  ['a valid case with a finding', { valid: [wrong] }],
  ['an invalid case without one', { invalid: [{ ...right, findings: [{}] }] }],
  ['an invalid case that states none', { invalid: [{ ...right, findings: [] }] }],
  ['a finding elsewhere', { invalid: [{ ...wrong, findings: [{ column: 4 }] }] }],
  ['another fix', { invalid: [{ ...wrong, findings: [{}], fixed: { 'AGENTS.md': 'A' } }] }],
])('rejects %s', async (_, cases) => {
  await expect(tester.run(cases)).rejects.toThrow();
});
