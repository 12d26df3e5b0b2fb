import { expect, it } from 'vitest';
import { refuseUnsafe } from './unsafe-trees';

const check = (content) => () => refuseUnsafe('pi', { files: { 'a/.pi/settings.json': content } });

it("refuses a string for Pi's prompts, and takes a list", () => {
  expect(check({ prompts: 'a.md' })).toThrow("'prompts'");
  expect(check('\uFEFF{ "prompts": "a.md" }')).toThrow("'prompts'");
  expect(check({ prompts: ['a.md'] })).not.toThrow();
});
