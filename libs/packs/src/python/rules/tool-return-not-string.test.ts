import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { withTool } from './example';
import rule from './tool-return-not-string';

const tester = testerFor(rule);

it.each([
  ['an optional string', withTool('def a() -> str | None: ...'), ['a']],
  ['a literal without a hint', withTool('def a():\n  if b: return {}'), ['a']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a quoted hint', withTool('def a() -> "Annotated[str, 1]": ...')],
  [
    'strings, calls and inner functions',
    withTool('def a():\n  def b(): return 1\n  if c: return f"{c}"\n  return d()'),
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
