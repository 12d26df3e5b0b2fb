import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './path-case';

const tester = testerFor(rule);
const saying = (text) => ({ files: { 'src/ui/Cart.tsx': '', 'docs/On call.md': '', 'apps/web/AGENTS.md': text } });

it.each([
  ['See `src/UI/cart.tsx:3`.', 'See `src/ui/Cart.tsx:3`.'],
  ['See `src/UI/`.\r\n', 'See `src/ui/`.\r\n'],
  ['[a](../../Docs/on%20call.md#Top)', '[a](../../docs/On%20call.md#Top)'],
  ['[a](</docs/on call.md>)', '[a](</docs/On call.md>)'],
])('fixes %j', async (text, fixed) => {
  expect(await tester.fixed(saying(text))).toEqual({ 'apps/web/AGENTS.md': fixed });
});

it('marks the path', async () => {
  expect(await tester.marked(saying('See `src/ui/cart.tsx`.'))).toEqual(['src/ui/cart.tsx']);
});

it('accepts a file that lists both spellings', async () => {
  expect(await tester.messages(saying('It is `src/ui/cart.tsx` or `src/ui/Cart.tsx`.'))).toEqual([]);
});
