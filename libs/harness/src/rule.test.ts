import { appliesTo } from '@agentlint/engine';
import { expect, it, vi } from 'vitest';
import { withKinds } from './rule';

const KINDS = [{ id: 'agent' }, { id: 'skill' }, { id: 'settings' }];
const startsWithS = ({ id }) => id.startsWith('s');

it('asks a selector about one kind at a time, until the list is read', () => {
  const kinds = vi.fn(startsWithS);
  const [rule] = withKinds([{ id: 'a/b', kinds }], KINDS);
  expect(['agent', 'skill', 'something'].map((kind) => appliesTo(rule, kind))).toEqual([false, true, false]);
  expect(kinds).toHaveBeenCalledTimes(2);
  expect(JSON.parse(JSON.stringify(rule))).toEqual({ id: 'a/b', kinds: ['skill', 'settings'] });
});

it('lets a copy of a rule have other kinds', () => {
  const [rule] = withKinds([{ id: 'a/b', kinds: startsWithS }], KINDS);
  const copy = { ...rule, kinds: ['agent'] };
  expect(['agent', 'skill'].map((kind) => appliesTo(copy, kind))).toEqual([true, false]);
});

it("goes by a custom rule's kinds, whatever other members it has", () => {
  expect(appliesTo({ id: 'a/b', kinds: 'all', selects: () => false }, 'agent')).toBe(true);
});
