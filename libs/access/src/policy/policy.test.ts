import { join } from 'node:path';
import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';

const SETTINGS = '.claude/settings.json';
const PROJECTS = {
  'CLAUDE.md': '# Shop\n',
  'apps/cart/project.json': { name: 'cart', tags: ['type:app'] },
  'apps/cart/package.json': { name: '@shop/cart' },
  'libs/ui/package.json': { name: 'ui', nx: { tags: ['type:lib'] } },
};
const run = (entry, files, options) =>
  withTree({ files: { ...PROJECTS, 'agentlint.json': { policy: [entry].flat() }, ...files } }, (cwd) =>
    lint({ cwd, select: ['policy'], workers: 0, ...options }),
  );
const found = async (...given) => {
  const { findings, failures } = await run(...given);
  expect(failures).toBeUndefined();
  return findings.map(({ file, rule }) => `${file} ${rule.slice('policy/'.length)}`);
};
const denying = { permissions: { deny: ['Read(.env)'] } };

describe('calls', () => {
  it('reports on the entry where the tool has no file, and names the tool and the reason', async () => {
    const { findings } = await run({ deny: ['read .env'], reason: 'Keys stay with people.' });
    expect(findings).toMatchObject([
      {
        file: 'agentlint.json',
        severity: 'error',
        message:
          "Claude Code, started in the workspace root, must deny 'read .env', but no committed file decides (Keys stay with people.)",
      },
    ]);
    expect(findings[0].endColumn - findings[0].column).toBe('"read .env"'.length);
  });

  it("reports on a project's manifest, since the root's settings do not apply there", async () => {
    const entry = { tags: ['type:app'], deny: ['read .env'] };
    const { findings } = await run(entry, { [SETTINGS]: denying });
    expect(findings).toMatchObject([
      { file: 'apps/cart/project.json', message: expect.stringContaining("'cart' (apps/cart)") },
    ]);
    expect(await found(entry, { [`apps/cart/${SETTINGS}`]: denying })).toEqual([]);
  });

  it('names the mistake for which the tool drops the file that has the rule', async () => {
    const { findings } = await run({ deny: ['read .env'] }, { [SETTINGS]: { cleanupPeriodDays: 'ten', ...denying } });
    expect(findings[0].message).toMatch(/but '.claude\/settings.json' has a mistake on line 2, so Claude Code/);
  });

  it('reports once, at the rule that decides', async () => {
    const entry = { neverAllow: ['run npm publish'] };
    const { findings } = await run([entry, entry], { [SETTINGS]: '{ "permissions": { "allow": [\n"Bash(npm *)"] } }' });
    expect(findings).toMatchObject([{ file: SETTINGS, line: 2, rule: 'policy/allowed' }]);
  });

  it("still reports where the tool's file is ignored or does not parse", async () => {
    const entry = { deny: ['read .env'] };
    expect(await found(entry, { [SETTINGS]: {}, '.agentlintignore': '.claude\n' })).toEqual([
      'agentlint.json not-denied',
    ]);
    expect(await found(entry, { [SETTINGS]: '{' })).toEqual([`${SETTINGS} not-denied`]);
  });

  it('never takes unknown for an answer, unless the entry leaves the tool out', async () => {
    const files = { '.roo/rules/a.md': '# A\n' };
    expect(await found({ neverAllow: ['run make'] }, files)).toEqual(['agentlint.json allowed']);
    expect(await found({ neverAllow: ['run make'], platforms: ['claude'] }, files)).toEqual([]);
  });

  it('does not pass for a file that a nested .nxignore hides', async () => {
    const files = {
      'agentlint.json': { locked: ['policy'], policy: [{ tags: ['type:app'], neverAllow: ['run make'] }] },
      'apps/cart/.nxignore': '.claude\n',
      [`apps/cart/${SETTINGS}`]: { permissions: { allow: ['Bash'] } },
    };
    expect(await found([], files)).toEqual([`apps/cart/${SETTINGS} allowed`]);
  });

  it('lets no nested config take a tool or an entry away', async () => {
    const files = { 'apps/cart/agentlint.json': { platforms: [], policy: [] } };
    expect(await found({ tags: ['type:app'], deny: ['read .env'] }, files)).toEqual([
      'apps/cart/project.json not-denied',
    ]);
  });
});

describe('projects', () => {
  const guide = { require: ['AGENTS.md'] };

  it.each([
    [{ tags: ['type:*'] }, ['apps/cart/project.json', 'libs/ui/package.json']],
    [{ folders: ['./libs/ui/'] }, ['libs/ui/package.json']],
    [{ folders: ['apps/*'] }, ['agentlint.json', 'apps/cart/project.json']],
    [{ folders: ['apps/*', '!apps/go'] }, ['apps/cart/project.json']],
    [{ folders: ['apps/**'] }, ['apps/cart/project.json']],
    [{ folders: ['apps/go'] }, ['agentlint.json']],
    [{ folders: ['libs/*'], tags: ['type:*'] }, ['libs/ui/package.json']],
  ])('selects by %j', async (selection, places) => {
    const files = {
      'apps/go/main.go': '',
      'apps/.cache/a': '',
      'apps/cart/src/a.ts': '',
      'apps/cart/fixtures/project.json': { tags: ['type:app'] },
    };
    expect(await found({ ...selection, ...guide }, files)).toEqual(places.map((file) => `${file} missing-file`));
  });

  it('takes tags and projects from the graph', async () => {
    const project = (root) => ({ root, tags: ['inferred'], targets: {} });
    const graph = { ui: project('libs/ui'), go: project('apps/go') };
    const files = { 'nx.json': {}, 'apps/go/main.go': '' };
    expect(await found({ tags: ['inferred'], ...guide }, files)).toEqual([]);
    expect(await found({ tags: ['inferred'], ...guide }, files, { graph })).toEqual([
      'agentlint.json missing-file',
      'libs/ui/package.json missing-file',
    ]);
  });

  it('takes a glob for a required file, and no file that git ignores', async () => {
    const files = { 'docs/a.md': '', 'NOTES.md': '', '.gitignore': 'NOTES.md\n' };
    const { findings } = await run({ require: ['docs/*.md', 'docs', 'NOTES.md'] }, files);
    expect(findings.map(({ message }) => message)).toEqual([
      "the workspace root must have 'NOTES.md', but git or Nx ignores it",
    ]);
  });

  it('is shared through a package, which may name tags that are not used here', async () => {
    const files = {
      'agentlint.json': { extends: '@acme/policy/agentlint.json' },
      'node_modules/@acme/policy/agentlint.json': { policy: [guide, { tags: ['type:app', 'mobile'], ...guide }] },
    };
    expect(await found([], files)).toEqual(['agentlint.json missing-file', 'apps/cart/project.json missing-file']);
  });

  it('holds from a config outside the workspace', () =>
    withTree({ files: { 'policy.json': { policy: [guide] }, 'shop/nx.json': {} } }, async (root) => {
      const { findings } = await lint({ cwd: join(root, 'shop'), config: '../policy.json' });
      expect(findings).toMatchObject([{ file: '../policy.json', rule: 'policy/missing-file' }]);
    }));

  it('lints no further file without a policy', async () => {
    expect((await run([])).files.map(({ file }) => file)).toEqual(['CLAUDE.md']);
  });
});

it.each([
  ['"denny": ["read .env"]', "unknown key 'denny'. Did you mean 'deny'?"],
  ['"deny": ["raed .env"]', "Did you mean 'read"],
  ['"tags": ["type:ap"], "pinned": true', "no project has the tag 'type:ap'. Did you mean 'type:app'?"],
  ['"folders": ["apps/crat"], "pinned": true', "no folder matches 'apps/crat'. Did you mean 'apps/cart'?"],
  ['"platforms": ["cluade"], "pinned": true', "Did you mean 'claude'?"],
  ['"tags": ["type:app"]', 'this entry asks for nothing'],
])('fails the run at %s', async (entry, message) => {
  const { failures } = await run([], { 'agentlint.json': `{ "policy": [\n{ ${entry} }] }` });
  expect(failures).toMatchObject([{ file: 'agentlint.json', line: 2, message: expect.stringContaining(message) }]);
});
