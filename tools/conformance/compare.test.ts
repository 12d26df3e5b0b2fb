import { expect, it } from 'vitest';
import { compare } from './compare';
import { agentListed, hookFires } from './watch';

const watches = { value: hookFires('value'), entry: hookFires('entry'), file: hookFires('file') };
const seen = (...hooks) => ({ started: true, problems: [], hooks });
const whole = seen('value', 'entry', 'file');

it.each([
  ['none', whole],
  ['value-ignored', seen('entry', 'file')],
  ['entry-dropped', seen('file')],
  ['file-dropped', seen()],
  ['tool-stops', { ...seen(), started: false }],
])('takes the widest loss for the cost: %s', (cost, wrong) => {
  expect(compare(watches, wrong, whole).cost).toBe(cost);
});

it('proves nothing where the right tree does not work, or the tool does not show what is watched', () => {
  expect(() => compare(watches, seen(), seen('file'))).toThrow('hook entry fires');
  expect(() => compare({}, seen(), { ...whole, started: false })).toThrow('the tool starts');
  expect(() => compare({ file: agentListed('a') }, whole, whole)).toThrow('does not show its agents');
});
