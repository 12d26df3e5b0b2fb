import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './model-format';

const tester = testerFor(rule);

it('reports a model without its provider, and accepts a placeholder', async () => {
  const files = {
    'opencode.json': { model: '{env:MODEL}', small_model: 'a/b', agent: { review: { model: 'sonnet' } } },
  };
  expect(await tester.marked({ files })).toEqual(['"sonnet"']);
});
