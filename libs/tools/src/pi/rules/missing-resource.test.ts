import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-resource';

const tester = testerFor(rule);

it('says when the path was written from the project root', async () => {
  const files = { '.pi/settings.json': { extensions: ['tools/lint.ts'] }, 'tools/lint.ts': '' };
  expect(await tester.marked({ files })).toEqual(['"tools/lint.ts"']);
  expect(await tester.findings({ files })).toMatchObject([{ help: "Did you mean '../tools/lint.ts'?" }]);
});

it('accepts paths from .pi, filters, globs and home paths', async () => {
  const files = {
    '.pi/settings.json': { prompts: ['team', '!old.md', '-gone.md', 'x/*.md', '~/a'] },
    '.pi/team/a.md': 'Go.',
  };
  expect(await tester.findings({ files })).toEqual([]);
});
