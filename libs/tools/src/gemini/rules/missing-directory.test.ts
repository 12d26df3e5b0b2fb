import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-directory';

const tester = testerFor(rule);

it('judges only folders of the workspace', async () => {
  const includeDirectories = ['docs', 'gone', '../sibling', '~/notes', '$NOTES', 'dist/api'];
  const files = {
    '.gemini/settings.json': { context: { includeDirectories } },
    'docs/a.txt': 'A.\n',
    '.gitignore': 'dist\n',
  };
  expect(await tester.marked({ files })).toEqual(['"gone"']);
});
