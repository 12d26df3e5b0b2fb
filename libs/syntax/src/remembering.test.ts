import { expect, it } from 'vitest';
import { remembering } from './remembering';

it('works once for each text', () => {
  const wordsOf = remembering(2, (text) => text.split(' '));
  const first = wordsOf('a b');
  expect([first, wordsOf('c')]).toEqual([['a', 'b'], ['c']]);
  expect(wordsOf('a b')).toBe(first);
});

it('holds no more than it may', () => {
  const wordsOf = remembering(2, (text) => text.split(' '));
  const [first] = ['a', 'b', 'c'].map(wordsOf);
  expect(wordsOf('a')).not.toBe(first);
  expect(wordsOf('a')).toEqual(first);
});
