import { expect, it } from 'vitest';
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

it.each([
  ['a valid case with a finding', { valid: [wrong] }],
  ['an invalid case without one', { invalid: [{ ...right, findings: [{}] }] }],
  ['an invalid case that states none', { invalid: [{ ...right, findings: [] }] }],
  ['a finding elsewhere', { invalid: [{ ...wrong, findings: [{ column: 4 }] }] }],
  ['another fix', { invalid: [{ ...wrong, findings: [{}], fixed: { 'AGENTS.md': 'A' } }] }],
])('rejects %s', async (_, cases) => {
  await expect(tester.run(cases)).rejects.toThrow();
});
