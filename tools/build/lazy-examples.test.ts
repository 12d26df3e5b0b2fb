import { expect, it, vi } from 'vitest';
import { withLazyExamples } from './lazy-examples';

it('builds an example when it is read, and to the same value', () => {
  const code = withLazyExamples(`({ id: tree('id'), examples: { wrong: tree('a'), right: { files: tree('b') } } })`);
  const tree = vi.fn((name) => [name]);
  const rule = new Function('tree', `return ${code}`)(tree);
  expect(tree.mock.calls).toEqual([['id']]);
  expect(structuredClone(rule)).toEqual({ id: ['id'], examples: { wrong: ['a'], right: { files: ['b'] } } });
});
