import type { ExampleTree } from '@agentlint/engine';

type Files = ExampleTree['files'];

export const AGENT = '---\nname: reviewer\ndescription: Reviews a change\n---\n\nReview the change.\n';

export const plugin = (keys: object, files?: Files): ExampleTree => ({
  files: { '.claude-plugin/plugin.json': { name: 'release-kit', ...keys }, ...files },
});

export const marketplace = (keys: object, files?: Files): ExampleTree => ({
  files: {
    '.claude-plugin/marketplace.json': { name: 'team-tools', owner: { name: 'Platform team' }, plugins: [], ...keys },
    ...files,
  },
});

/** A marketplace with one entry, and the folder of its plugin. */
export const listing = (keys: object, files?: Files): ExampleTree =>
  marketplace(
    { plugins: [{ name: 'release-kit', source: './release-kit', ...keys }] },
    { 'release-kit/agents/reviewer.md': AGENT, ...files },
  );

/** A Codex plugin with a skill, and a marketplace with an entry for it. */
export const listedForCodex = (manifest: object, entry?: object, files?: Files): ExampleTree => ({
  files: {
    '.agents/plugins/marketplace.json': {
      name: 'team-tools',
      plugins: [{ name: 'release-kit', source: { source: 'local', path: './release-kit' }, ...entry }],
    },
    'release-kit/.codex-plugin/plugin.json': { name: 'release-kit', ...manifest },
    'release-kit/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships a release\n---\n\nTag it first.\n',
    ...files,
  },
});
