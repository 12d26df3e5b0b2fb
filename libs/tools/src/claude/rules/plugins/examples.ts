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
