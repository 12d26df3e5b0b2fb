import { expect, it } from 'vitest';
import { withProgress } from './progress';

async function drawn(isTTY, reports) {
  let text = '';
  await withProgress({ env: {}, stderr: { isTTY, write: (part) => (text += part) } }, async (onProgress) => {
    for (let done = 1; done <= reports; done++) onProgress?.(done * 100, 2000);
  });
  return text;
}

it('shows progress for a long run in a terminal, and then takes it away', async () => {
  expect(await drawn(true, 5)).toBe('\r\u001b[KChecking 2,000 files: 25%\r\u001b[K');
});

it('shows none for a short run or in a pipe', async () => {
  expect([await drawn(true, 2), await drawn(false, 20)]).toEqual(['', '']);
});
