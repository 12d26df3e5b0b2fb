import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './bundled-file-missing';

const tester = testerFor(rule);
const skill = (folder, text, more = {}) => ({
  files: { [`${folder}/SKILL.md`]: `---\nname: a\n---\n\n${text}\n`, [`${folder}/scripts/list.py`]: '', ...more },
});
const inProject = (text, more) => skill('.claude/skills/a', text, more);
const inPlugin = (text) => skill('skills/a', text, { '.claude-plugin/plugin.json': { name: 'p' }, 'bin/go.sh': '' });

it("marks what a project's skill lacks", async () => {
  const text = 'The work is in `scripts/sort.py` and [the guide](guide.md).';
  expect(await tester.marked(inProject(text))).toEqual(['scripts/sort.py', 'guide.md']);
});

it.each([{ 'scripts/sort.py': '' }, { '.claude/skills/b/SKILL.md': '', '.claude/skills/b/scripts/sort.py': '' }])(
  'accepts a file at the root or in a sibling skill',
  async (more) => {
    expect(await tester.messages(inProject('Run `scripts/sort.py`.', more))).toEqual([]);
  },
);

it.each([
  ['Run `scripts/sort.py`.', 'scripts/sort.py'],
  ['```sh\npython "${CLAUDE_SKILL_DIR}/lib/sort.py"\n```', '${CLAUDE_SKILL_DIR}/lib/sort.py'],
  ['Run `${CLAUDE_PLUGIN_ROOT}/bin/stop.sh now`.', '${CLAUDE_PLUGIN_ROOT}/bin/stop.sh'],
])('marks %j in a plugin', async (text, marked) => {
  expect(await tester.marked(inPlugin(text))).toEqual([marked]);
});

it.each(['Projects keep it in `scripts/sort.py`.', 'Run `bin/stop.sh`.', 'Run `${CLAUDE_PLUGIN_ROOT}/bin/go.sh`.'])(
  'accepts %j in a plugin',
  async (text) => {
    expect(await tester.messages(inPlugin(text))).toEqual([]);
  },
);

it('marks a reference whose whole folder is gone', async () => {
  for (const tree of [inProject, inPlugin])
    expect(await tester.marked(tree('Read `references/api.md`.'))).toEqual(['references/api.md']);
});

it("marks the one dead entry in a plugin's list of its scripts", async () => {
  expect(await tester.marked(inPlugin('- `scripts/list.py`\n- `scripts/sort.py`'))).toEqual(['scripts/sort.py']);
  expect(await tester.marked(inPlugin('- `scripts/sort.py`'))).toEqual([]);
});

it("accepts a script that the block downloads, and one at the top of the user's project", async () => {
  const download = '```sh\nwget https://example.com/get.sh?v=1\n./get.sh\n```';
  expect(await tester.messages(inProject(download))).toEqual([]);
  expect(await tester.messages(inPlugin('```sh\n./autogen.sh\n```'))).toEqual([]);
});

it("does not offer another skill's page of the same name", async () => {
  const files = {
    'skills/a/SKILL.md': 'See [tuning](references/tuning-guide.md).\n',
    'skills/b/references/tuning-guide.md': '',
  };
  expect(await tester.findings({ files })).toMatchObject([{ help: expect.stringMatching(/^Add the file/) }]);
});

it("takes a path that is among the skill's assets for the place of the copy", async () => {
  const holding = (path) => ({
    files: {
      'skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships\n---\nRun `scripts/check-all.sh`.\n',
      'skills/ship/scripts/setup.sh': 'true\n',
      [`skills/ship/${path}`]: 'true\n',
    },
  });
  expect(await tester.marked(holding('assets/core/scripts/check-all.sh'))).toEqual([]);
  expect(await tester.marked(holding('tools/check-all.sh'))).toEqual(['scripts/check-all.sh']);
});
