import fs from 'node:fs';
import { withHouseRules } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { withEditor } from './testing/editor';

const SETTINGS = '.claude/settings.json';
const HOOKED = { hooks: { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/stop.sh' }] }] } };
const HEADER = [
  'Status: Draft',
  'Owner: Team',
  'Reviewers: Team',
  'Last updated: 2026-01-05',
  'Milestone: M1',
  'Depends on: None',
  'Supersedes: None',
]
  .map((line) => `- ${line}\n`)
  .join('');

describe('quick fixes', () => {
  it('insert a header, or add the file to ignore in a config that is not open', () =>
    withEditor({ files: { 'hdlinter.conf.json': '{}\n', 'a.md': '# A\n', 'b.md': '# B\n' } }, async (editor) => {
      await editor.type('a.md');
      await editor.choose('a.md', /Insert a header/);
      expect(editor.text('a.md')).toMatch(/^- Status: .*\n\n# A\n$/s);
      await editor.type('b.md');
      await editor.choose('b.md', /Add this file to 'ignore'/);
      expect(JSON.parse(editor.text('hdlinter.conf.json'))).toEqual({ ignore: ['b.md'] });
      expect(await editor.actions('b.md')).toEqual([]);
      expect(editor.diagnostics('b.md')).toEqual([]);
    }));

  it('remove the header fields that are not in the schema, as one action', () =>
    withEditor({ files: { 'hdlinter.conf.json': '' } }, async (editor) => {
      await editor.type('a.md', `${HEADER}- Budget: 4 days\n- Colour: red\n\n# A\n`);
      const offered = (await editor.actions('a.md')).filter(({ title }) => title.startsWith('Remove header fields'));
      expect(offered).toMatchObject([{ isPreferred: false, diagnostics: [{}, {}] }]);
      await editor.apply(offered[0]);
      expect(editor.text('a.md')).toBe(`${HEADER}\n# A\n`);
    }));

  it('are for the findings in the range, and for the latest version', () =>
    withEditor({ files: withHouseRules() }, async (editor) => {
      await editor.type('AGENTS.md', '# A\n\nTODO\n');
      await editor.type('AGENTS.md', '# A\n\nTODO\n\nAnd TODO\n');
      const at = { line: 4, character: 5 };
      const [fix, ...others] = await editor.actions('AGENTS.md', ['quickfix'], { start: at, end: at });
      expect(fix.edit.documentChanges).toMatchObject([
        { textDocument: { version: 2 }, edits: [{ range: { start: { line: 4 } } }] },
      ]);
      expect(others.map(({ title }) => title)).toEqual(['Suppress house/todo on this line']);
    }));

  it.each([
    ['through the editor', undefined],
    ['on disk, where the editor cannot', { capabilities: {} }],
  ])('create a file %s', (_, initialize) => {
    const fix = `{ title: 'Create', file: 'docs/new.md', edits: [{ start: 0, end: 0, text: '# New' }] }`;
    const check = `check({ report }) { report({ start: 0, end: 1, message: 'none', fix: ${fix} }) }`;
    const files = {
      ...withHouseRules(),
      'house.cjs': `exports.rules = [{ id: 'house/new', severity: 'error', kinds: ['agents-md'], ${check} }]`,
    };
    return withEditor({ files, initialize }, async (editor) => {
      await editor.type('AGENTS.md', '# A\n');
      await editor.choose('AGENTS.md', /Create/);
      expect(editor.text('docs/new.md')).toBe('# New');
      expect(fs.existsSync(`${editor.root}/docs/new.md`)).toBe(initialize !== undefined);
    });
  });

  it('set an executable bit', () =>
    withEditor({ files: { [SETTINGS]: HOOKED, 'stop.sh': '#!/bin/sh\n' } }, async (editor) => {
      await editor.type(SETTINGS);
      const actions = await editor.actions(SETTINGS, ['quickfix']);
      expect(actions).toHaveLength(1);
      await editor.apply(actions[0]);
      expect(fs.statSync(`${editor.root}/stop.sh`).mode & 0o100).toBe(0o100);
      await expect.poll(() => editor.diagnostics(SETTINGS), { timeout: 40_000 }).toEqual([]);
    }));

  it('bridge instructions by an import or a link, and a skill by a link', () => {
    const skill = '.agents/skills/ship/SKILL.md';
    const files = {
      'agentlint.json': { platforms: ['claude'] },
      'CLAUDE.md': '# Shop\n\nPlan first.\n',
      'api/AGENTS.md': '# Api\n\nKeep routes thin.\n',
      'web/AGENTS.md': '# Web\n\nKeep pages light.\n',
      [skill]: '---\nname: ship\ndescription: Use to ship.\n---\n\nTag it.\n',
    };
    return withEditor({ files }, async (editor) => {
      for (const path of ['api/AGENTS.md', 'web/AGENTS.md', skill]) await editor.type(path);
      await editor.choose('api/AGENTS.md', /Create 'api\/CLAUDE.md'/);
      expect(editor.text('api/CLAUDE.md')).toBe('@AGENTS.md\n');
      await editor.choose('web/AGENTS.md', /Link/);
      await editor.choose(skill, /Link/);
      expect(fs.readlinkSync(`${editor.root}/web/CLAUDE.md`)).toBe('AGENTS.md');
      expect(fs.readlinkSync(`${editor.root}/.claude/skills/ship`)).toBe('../../.agents/skills/ship');
    });
  });

  it('change the encoding', () =>
    withEditor({ files: { 'CLAUDE.md': Buffer.from('\uFEFF# Café\n', 'utf16le') } }, async (editor) => {
      await editor.type('CLAUDE.md', '# Café\n');
      await editor.choose('CLAUDE.md', /Save as UTF-8/);
      expect(fs.readFileSync(`${editor.root}/CLAUDE.md`, 'utf8')).toBe('# Café\n');
    }));

  it('change line ends on disk, but not under unsaved text or once the fix is stale', () => {
    const script = '#!/bin/sh\r\necho done\r\n';
    return withEditor({ files: { [SETTINGS]: HOOKED, 'stop.sh': script }, executable: ['stop.sh'] }, async (editor) => {
      const saved = () => fs.readFileSync(`${editor.root}/stop.sh`, 'utf8');
      await editor.type(SETTINGS);
      const [early] = await editor.actions(SETTINGS);
      await editor.type('stop.sh', `${script}exit\r\n`);
      await editor.apply(early);
      await editor.apply((await editor.actions(SETTINGS))[0]);
      expect(editor.messages).toEqual([
        expect.stringContaining('has changed since'),
        expect.stringContaining('save stop.sh first'),
      ]);
      expect(saved()).toBe(script);
      await editor.close('stop.sh');
      await editor.apply((await editor.actions(SETTINGS))[0]);
      expect(saved()).toBe('#!/bin/sh\necho done\n');
    });
  });
});

describe('source.fixAll', () => {
  it('makes the safe fixes in the buffer, and none on disk', () =>
    withEditor({ files: { ...withHouseRules(), 'AGENTS.md': '# A\n' } }, async (editor) => {
      await editor.type('AGENTS.md', '# A\r\n\r\nTODO\r\n\r\nAnd TODO\r\n\r\nEnd');
      const actions = await editor.actions('AGENTS.md', ['source.fixAll']);
      expect(actions).toMatchObject([{ kind: 'source.fixAll.agentlint' }]);
      await editor.apply(actions[0]);
      expect(editor.text('AGENTS.md')).toBe('# A\r\n\r\nDONE\r\n\r\nAnd DONE\r\n\r\nEnd');
      expect(fs.readFileSync(`${editor.root}/AGENTS.md`, 'utf8')).toBe('# A\n');
    }));

  it('leaves out manual fixes', () =>
    withEditor({ files: { 'hdlinter.conf.json': '' } }, async (editor) => {
      await editor.type('a.md', '# A\n');
      expect(await editor.actions('a.md', ['source.fixAll'])).toEqual([]);
      expect(editor.rules('a.md')).toContain('headers/missing');
    }));
});

describe('suppression', () => {
  const NEXT = 'agentlint-disable-next-line house/todo';
  const WHOLE = '\n<!-- agentlint-disable-file house/todo -->\n';
  const RULE = '.claude/rules/style.md';
  const files = withHouseRules();
  files['house.cjs'] = files['house.cjs'].replace("['agents-md', 'claude-md']", "'all'");

  it('is written where it works, and changes nothing else', () =>
    withEditor({ files }, async (editor) => {
      const forFile = (text) => [text, text + WHOLE];
      for (const [before, after] of [
        ['# A\n\nTODO\n', `# A\n\n<!-- ${NEXT} -->\nTODO\n`],
        ['# A\r\n\r\n> TODO\r\n', `# A\r\n\r\n> <!-- ${NEXT} -->\r\n> TODO\r\n`],
        ['---\ndescription: TODO\n---\n# A\n', `---\n# ${NEXT}\ndescription: TODO\n---\n# A\n`],
        forFile('---\ndescription: |\n  One\n  TODO\n---\n# A\n'),
        forFile('# A\n\n```text\nTODO\n```\n'),
        forFile('# A\n\n| a |\n| - |\n| TODO |\n'),
      ]) {
        await editor.type(RULE, before);
        await editor.choose(RULE, /Suppress house\/todo/);
        expect(editor.text(RULE)).toBe(after);
      }
    }));

  it('is not offered in JSON', () =>
    withEditor({ files }, async (editor) => {
      await editor.type(SETTINGS, '{ "env": { "A": "TODO" } }\n');
      expect((await editor.actions(SETTINGS, ['quickfix'])).map(({ title }) => title)).toEqual(['Finish']);
    }));
});
