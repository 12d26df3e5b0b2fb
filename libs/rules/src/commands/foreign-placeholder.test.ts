import { testerFor } from '@agentlint/testing';
import { COMMAND } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './foreign-placeholder';

const tester = testerFor(rule);

it('replaces the placeholder in prose only', async () => {
  const files = { [COMMAND]: 'Ship {{args}}, not `{{args}}`.\n' };
  expect(await tester.marked({ files })).toEqual(['{{args}}']);
  expect(await tester.fixed({ files })).toEqual({ [COMMAND]: 'Ship $ARGUMENTS, not `{{args}}`.\n' });
});
