import { expect, it } from 'vitest';
import { refuseIfTooLarge } from './size';

it.each([
  ['500,000 characters', 'a '.repeat(250_001)],
  ['2,000,000 characters in aligned tables', `| ${'a'.repeat(10_000)} |\n| - |\n${'| a |\n'.repeat(200)}`],
])('refuses more than %s', (limit, text) => {
  expect(() => refuseIfTooLarge(text)).toThrow(`limit of ${limit}`);
});

it('takes a long manual', () => {
  const section = `## Title\n\n${'Keep changes small, and run the tests.\n'.repeat(10)}\n| a | b |\n| ----- | ----- |\n| c | d |\n\n`;
  expect(() => refuseIfTooLarge(section.repeat(900))).not.toThrow();
});
