import { isLiteralGlob } from '@agentlint/engine';
import { expect, it } from 'vitest';
import { HARNESS_KINDS, kindsWhere } from './kinds';
import { NEAR_MISSES } from './layout/near-misses';
import { COMPONENT_KINDS } from './markdown/components';

it('starts every pattern with a literal name, which keeps discovery to one lookup a file', () => {
  const patterns = HARNESS_KINDS.flatMap((kind) => kind.patterns);
  expect(patterns.filter((pattern) => !isLiteralGlob(pattern.split('/')[0]))).toEqual([]);
});

it('describes the frontmatter of every kind that has one', () => {
  expect(COMPONENT_KINDS.toSorted()).toEqual(kindsWhere((kind) => kind.frontmatter !== undefined).sort());
});

it('gives every near miss a kind and a way out', () => {
  const kinds = kindsWhere(() => true);
  expect(NEAR_MISSES.filter(({ kind, move, help }) => !kinds.includes(kind) || !(move || help))).toEqual([]);
});
