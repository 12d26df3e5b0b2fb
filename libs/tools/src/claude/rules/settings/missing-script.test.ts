import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-script';

const tester = testerFor(rule);

it('points at the script, from the folder that holds .claude', async () => {
  const files = { 'api/.claude/settings.json': { apiKeyHelper: 'bash tools/keys.sh --raw' }, 'api/tools/key.sh': '' };
  expect(await tester.marked({ files })).toEqual(['tools/keys.sh']);
  expect(await tester.findings({ files })).toMatchObject([{ help: "Did you mean 'api/tools/key.sh'?" }]);
});

it('accepts programs, home paths and scripts that may be absent', async () => {
  const settings = {
    awsAuthRefresh: 'aws sso login',
    apiKeyHelper: '~/bin/key.sh',
    statusLine: { type: 'command', command: './status.sh || echo none' },
  };
  expect(await tester.findings({ files: { '.claude/settings.json': settings } })).toEqual([]);
});
