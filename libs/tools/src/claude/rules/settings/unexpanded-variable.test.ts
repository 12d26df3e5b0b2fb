import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unexpanded-variable';

test.each([
  [{ PATH: './bin:$PATH' }, ['$PATH']],
  [{ CACHE: '${HOME}/.cache' }, ['${HOME}']],
  [{ TOKEN: '${CATALOG_TOKEN}', GIT_SSH_COMMAND: 'ssh -i $HOME/key', RETRIES: 3 }, []],
])('marks the variables of %j', async (env, marked) => {
  expect(await testerFor(rule).marked({ files: { '.claude/settings.json': { env } } })).toEqual(marked);
});
