import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './plugin-id';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });

it('reports a plugin without its marketplace', async () => {
  expect(await tester.marked(claude({ enabledPlugins: { lint: true, 'lint@team': true, '@team': true } }))).toEqual([
    '"lint"',
    '"@team"',
  ]);
});
