import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** In a process of its own, since V8's flags hold for all of one. */
function collectionsAfter(files, flags, setsFlag = true) {
  const script = `
    const { collectGarbageOf } = require(${JSON.stringify(`${import.meta.dirname}/garbage.ts`)});
    const chunk = { results: Array.from({ length: ${files} }) };
    for (const flag of ['--trace-gc', ...${JSON.stringify(setsFlag ? flags : [])}]) require('node:v8').setFlagsFromString(flag);
    for (const _ of [1, 2]) collectGarbageOf(chunk, ${JSON.stringify(flags)});`;
  const { status, stdout } = spawnSync(process.execPath, ['--require', 'tsx/cjs', '-e', script], { encoding: 'utf8' });
  expect(status).toBe(0);
  return stdout.match(/Scavenge.*testing/g)?.length ?? 0;
}

it('collects the new objects after each large chunk', () => {
  expect(collectionsAfter(200, ['--expose-gc'])).toBe(2);
});

it.each([
  ['after a small chunk', [5, ['--expose-gc']]],
  ['where V8 is left alone', [200, []]],
  ['before a thread has set the flag', [200, ['--expose-gc'], false]],
])('collects nothing %s', (_, given) => {
  expect(collectionsAfter(...given)).toBe(0);
});
