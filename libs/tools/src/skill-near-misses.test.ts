import { expect, it } from 'vitest';
import { commonFiles } from './common-files';

const missesOf = (skill) => {
  const tool = { id: 'new', name: 'New', signs: [], files: [{ id: 'new-skill', role: 'skill', ...skill }] };
  const { files, nearMisses } = commonFiles([tool]);
  const own = nearMisses.filter((miss) => miss.tool === tool);
  // Only what a kind's patterns match is ever found.
  for (const { kind, patterns } of own) expect(files.find(({ id }) => id === kind).patterns).toContain(patterns[0]);
  return own.map(({ slip, patterns }) => `${slip} ${patterns[0].replace(/\{.*\}/, '{…}')}`);
};

it('gives a tool that declares a skill the near misses of its folder', () => {
  expect(missesOf({ patterns: ['.new/skills/*/SKILL.md'] })).toEqual([
    'name .new/skills/*/{…}',
    'place .new/skills/*.md',
    'place .new/skill/*/SKILL.md',
    'depth .new/skills/*/*/**/SKILL.md',
    'name .new/skills/*/*.md',
  ]);
});

it('leaves out what the tool reads, and what it spares', () => {
  expect(missesOf({ patterns: ['.new/skills/**/SKILL.md'], spares: ['single-file'] })).toEqual([
    'name .new/skills/*/{…}',
    'place .new/skill/*/SKILL.md',
  ]);
});
