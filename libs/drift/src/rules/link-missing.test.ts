import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './link-missing';

const tester = testerFor(rule);
const DOCS = { 'docs/setup.md': '', 'docs/on call.md': '', 'docs/ops/deploy.md': '', '.gitignore': 'docs/private/\n' };
const saying = (text, file = 'AGENTS.md') => ({ files: { ...DOCS, [file]: text } });

it('marks the target of a link, an image and a definition', async () => {
  const text = '[a](docs/gone.md#top)\n\n![b](img/b.png)\n\n[c]: <old docs/>\n';
  expect(await tester.marked(saying(text))).toEqual(['docs/gone.md#top', 'img/b.png', 'old docs/']);
  expect(await tester.marked(saying(text.replaceAll('\n', '\r\n')))).toHaveLength(3);
});

it.each([
  ['[a](docs/setpu.md)', 'AGENTS.md', "Did you mean 'docs/setup.md'?"],
  ['[a](./docs/deploy.md)', 'AGENTS.md', "Did you mean './docs/ops/deploy.md'?"],
  ['[a](../docs/setup.md)', 'apps/web/AGENTS.md', "Did you mean '../../docs/setup.md'?"],
  ['[a](mdc:docs/setup.txt)', '.cursor/rules/a.mdc', "Did you mean 'docs/setup.md'?"],
  ['[a](docs/zip.md)', 'AGENTS.md', 'Point it at the new place, or remove it.'],
])('helps with %s', async (text, file, help) => {
  expect(await tester.findings(saying(text, file))).toMatchObject([{ help }]);
});

it.each([
  '[a](docs/on%20call.md) [b](/docs/setup.md?plain=1) [c](docs/) [d](docs/setup.md:12)',
  '[a](https://example.com/a.md) [b](example.com/a.md) [c](#top) [d](url) [e](/blog/post.html)',
  '[a](docs/private/a.md) [b](../other/README.md) [c](path/to/file.md) [d](docs/{name}.md)',
  '`[a](gone.md)`\n\n> [a](gone.md)\n\n<!-- [a](gone.md) -->\n\n```md\n[a](gone.md)\n```',
  '[in another case](docs/Setup.md)',
])('accepts %s', async (text) => {
  expect(await tester.messages(saying(text))).toEqual([]);
});

it("resolves a package's link from the workspace root too", async () => {
  expect(await tester.messages(saying('[a](docs/setup.md)', 'apps/web/AGENTS.md'))).toEqual([]);
});

it("checks a plugin's links", async () => {
  const files = { '.claude-plugin/plugin.json': { name: 'p' }, 'commands/go.md': '[a](../guide.md)' };
  expect(await tester.marked({ files })).toEqual(['../guide.md']);
});

it('tells a link that is an example from a link to one', async () => {
  expect(await tester.marked(saying('- Example: [a](db/a.sql)\n- For an example, see [b](db/b.sql)'))).toEqual([
    'db/b.sql',
  ]);
});

it("writes the suggestion for Cursor's own links from the root", async () => {
  expect(await tester.findings(saying('[a](mdc:shop/docs/ops/deploy.md)', '.cursor/rules/a.mdc'))).toMatchObject([
    { help: "Did you mean 'docs/ops/deploy.md'?" },
  ]);
});

it.each([
  ['ship', 'info'],
  ['other', 'warning'],
])('rates a page of the skill ship, where a lockfile holds %s, as %s', async (locked, severity) => {
  const files = {
    '.agents/skills/ship/AGENTS.md': '[a](./gone.md)\n',
    'skills-lock.json': { skills: { [locked]: {} } },
  };
  expect(await tester.findings({ files })).toMatchObject([{ severity }]);
});

it("leaves a published skill's link into a dot folder to its user", async () => {
  const skill = 'Follow [the template](.github/pull_request_template.md).\n';
  expect(await tester.marked({ files: { 'skills/pr/SKILL.md': skill, '.github/CODEOWNERS': '' } })).toEqual([]);
  expect(await tester.marked({ files: { 'AGENTS.md': skill, '.github/CODEOWNERS': '' } })).toHaveLength(1);
});

it('leaves a link upward alone in instructions that are copied elsewhere', async () => {
  const at = (path) => ({ files: { [path]: '# Shop\n\nFollow [the guide](../GUIDE.md).\n' } });
  expect(await tester.marked(at('scaffold/assets/core/CLAUDE.md'))).toEqual([]);
  expect(await tester.marked(at('apps/core/CLAUDE.md'))).toEqual(['../GUIDE.md']);
});

it("reports each link of a project's instructions into a folder that is here, though all are dead", async () => {
  const linking = (folder) => Array.from({ length: 6 }, (_, at) => `See [it](${folder}/part-${at}.md).`).join('\n\n');
  const tree = (folder) => ({ files: { 'CLAUDE.md': linking(folder), 'docs/index.md': '# Docs\n' } });
  expect(await tester.messages(tree('docs'))).toHaveLength(6);
  expect(await tester.messages(tree('manual'))).toEqual([]);
});
