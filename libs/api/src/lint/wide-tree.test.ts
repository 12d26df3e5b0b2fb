import { compareText } from '@agentlint/engine';
import { withTree } from '@agentlint/testing';
import { wideTree } from '@agentlint/testing/wide-tree';
import { expect, it, vi } from 'vitest';
import { openSession } from '../catalog';

const sorted = (entries) => entries.toSorted((a, b) => compareText(a.path ?? a.file, b.path ?? b.file));

it('finds the same when it searches chunk by chunk as when it searches first', () =>
  withTree(wideTree(), async (root) => {
    const whole = openSession({ root });
    const found = whole.discover();
    const results = await whole.checkHere(found.subjects);

    const chunked = openSession({ root });
    const [search, check] = [vi.spyOn(chunked, 'searchHere'), vi.spyOn(chunked, 'checkHere')];
    const checked = await chunked.discoverAndCheck({ folders: [''] }, { workers: 0 });

    expect(search.mock.calls.flatMap(([folders]) => folders)).toContain('packages/p7');
    // The one huge folder is shared out again.
    expect(Math.max(...check.mock.calls.map(([subjects]) => subjects.length))).toBeLessThanOrEqual(256);
    expect(sorted(checked.results)).toEqual(results);
    expect(sorted(checked.skipped)).toEqual(sorted(found.skipped));
    expect(checked.failures).toEqual(found.failures);
    expect([found.skipped.length, found.failures.length]).toEqual([2, 1]);
  }));

const AGENT = '---\nname: same\ndescription: Reviews\n---\n';
const PROJECT = {
  'p/.claude/agents/a.md': AGENT,
  'p/.claude/agents/deep/b.md': AGENT,
  'p/.claude/agents/ignored.md': AGENT,
  'p/.claude/agents/skipped.md': AGENT,
  'p/inner/.claude/agents/d.md': AGENT,
  'p/shared/SKILL.md': AGENT,
  'p/.gitignore': 'ignored.md\n',
  'p/.agentlintignore': 'skipped.md\n',
};

it.each([
  ['a plain project', {}, 'p', 'claude-agent', 'p', 2],
  ['a project inside it', {}, 'p', 'claude-agent', 'p/inner', 1],
  ['a root above the folder', {}, 'p/.claude/agents/deep', 'claude-agent', 'p', 2],
  ['test input', { files: { 'p/fixtures/.claude/agents/e.md': AGENT } }, 'p', 'claude-agent', 'p/fixtures', 1],
  ['a link to a folder', { symlinks: { 'p/.claude/agents/linked': '../../shared' } }, 'p', 'claude-agent', 'p', 3],
  ['a link back to the project', { symlinks: { 'p/.claude/skills': '..' } }, 'p', 'claude-skill', 'p', 1],
])("lists a root's files alike before and after the search of a folder: %s", (_, tree, folder, kind, of, count) =>
  withTree({ ...tree, files: { ...PROJECT, ...tree.files } }, (root) => {
    const [searched, fresh] = [openSession({ root }), openSession({ root })];
    searched.searchHere([folder]);
    expect(searched.filesOfKind(kind, of)).toEqual(fresh.filesOfKind(kind, of));
    expect(fresh.filesOfKind(kind, of)).toHaveLength(count);
  }),
);
