import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './fallback-filename';

const tester = testerFor(rule);

it('reports paths and accepts names', async () => {
  const files = { '.codex/config.toml': 'project_doc_fallback_filenames = [".agents.md", "docs/AI.md"]\n' };
  expect(await tester.marked({ files })).toEqual(['"docs/AI.md"']);
});
