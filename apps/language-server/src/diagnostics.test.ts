import fs from 'node:fs';
import { FAKE_TOKEN, withHouseRules, writeTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { withEditor } from './testing/editor';

const AGENT = '.claude/agents/reviewer.md';
const NAMELESS = '---\ndescription: Reviews a change for mistakes. Use after each edit.\n---\n\nReview the change.\n';
const NAMED = NAMELESS.replace('---\n', '---\nname: reviewer\n');
const soon = (read) => expect.poll(read, { timeout: 40_000 });
const rule = (body) =>
  `{ rules: [{ id: 'house/one', severity: 'error', kinds: ['agents-md'], check({ file, report }) { ${body} } }] }`;
const saying = (message) => rule(`report({ start: 0, end: 1, message: '${message}' })`);
const plugin = (name, source) => ({
  'agentlint.json': { plugins: [`./${name}`] },
  [name]: source,
  'AGENTS.md': '# A\n',
});

describe('diagnostics', () => {
  it('follow the unsaved text, with the rule and its help, and go when the file is closed', () =>
    withEditor({ files: { [AGENT]: NAMED } }, async (editor) => {
      await editor.type(AGENT, NAMELESS);
      await soon(() => editor.diagnostics(AGENT)).toMatchObject([
        {
          severity: 1,
          source: 'agentlint',
          code: expect.stringMatching(/^\w+\/.+/),
          message: expect.stringMatching(/name.*\n.+/),
        },
      ]);
      await editor.type(AGENT, NAMED);
      await soon(() => editor.diagnostics(AGENT)).toEqual([]);
      await editor.type(AGENT, NAMELESS);
      await soon(() => editor.diagnostics(AGENT)).toHaveLength(1);
      await editor.close(AGENT);
      await soon(() => editor.diagnostics(AGENT)).toEqual([]);
    }));

  it("show a policy's finding in a manifest, until the missing file is there", () =>
    withEditor(
      {
        files: {
          'agentlint.json': { policy: [{ folders: ['cart'], require: ['AGENTS.md'] }] },
          'cart/project.json': {},
        },
      },
      async (editor) => {
        await editor.type('cart/project.json', '{ "name": "cart" }');
        await soon(() => editor.diagnostics('cart/project.json')).toMatchObject([{ code: 'policy/missing-file' }]);
        await editor.type('cart/AGENTS.md', '# Cart\n');
        await soon(() => editor.diagnostics('cart/project.json')).toEqual([]);
      },
    ));

  it('come and go in a file as the instructions above it import it', () =>
    withEditor({ files: { 'CLAUDE.md': '# A\n\n@docs/style.md\n', 'docs/style.md': '# Style\n' } }, async (editor) => {
      await editor.type('docs/style.md', 'See [the rest](gone.md).\n');
      await soon(() => editor.diagnostics('docs/style.md')).toMatchObject([{ code: 'drift/link-missing' }]);
      await editor.type('CLAUDE.md', '# A\n');
      await soon(() => editor.diagnostics('docs/style.md')).toEqual([]);
    }));

  it('mark the value in UTF-16 units, in a file that was never saved', () =>
    withEditor({ files: withHouseRules() }, async (editor) => {
      await editor.type('new földer/AGENTS.md', '# A\r\n\r\n😀 TODO\r\n');
      await soon(() => editor.diagnostics('new földer/AGENTS.md')).toMatchObject([
        { severity: 2, range: { start: { line: 2, character: 3 }, end: { line: 2, character: 7 } } },
      ]);
    }));

  it('leave out ignored files, foreign files and buffers that are no files', () =>
    withEditor({ files: { '.agentlintignore': 'old/\n' } }, async (editor) => {
      const textDocument = { uri: 'untitled:Untitled-1', languageId: 'markdown', version: 1, text: NAMELESS };
      await editor.connection.sendNotification('textDocument/didOpen', { textDocument });
      for (const path of [`old/${AGENT}`, 'notes.md', AGENT]) await editor.type(path, NAMELESS);
      await editor.actions(AGENT);
      expect(editor.published.map(({ uri }) => uri)).toEqual([editor.uri(AGENT)]);
    }));

  it('refresh when a referenced file comes or goes, in a buffer or on disk', () =>
    withEditor({ files: { 'CLAUDE.md': '# A\n\nSee @docs/style.md\n' } }, async (editor) => {
      await editor.type('CLAUDE.md');
      await soon(() => editor.rules('CLAUDE.md')).toEqual(['imports/missing']);
      await editor.type('docs/style.md', '# Style\n');
      await soon(() => editor.rules('CLAUDE.md')).toEqual([]);
      await editor.close('docs/style.md');
      await soon(() => editor.rules('CLAUDE.md')).toEqual(['imports/missing']);
      writeTree(editor.root, { files: { 'docs/style.md': '# Style\n' } });
      await soon(() => editor.rules('CLAUDE.md')).toEqual([]);
      fs.rmSync(`${editor.root}/docs`, { recursive: true });
      await soon(() => editor.rules('CLAUDE.md')).toEqual(['imports/missing']);
    }));

  it('refresh when a control file changes, in a buffer or on disk', () =>
    withEditor({ files: { ...withHouseRules(), 'AGENTS.md': '# A\n\nTODO\n' } }, async (editor) => {
      const severities = () => editor.diagnostics('AGENTS.md').map(({ severity }) => severity);
      await editor.type('AGENTS.md');
      await soon(severities).toEqual([2]);
      await editor.type('agentlint.json', '{ "plugins": ["./house.cjs"], "rules": { "house/todo": "error" } }');
      await soon(severities).toEqual([1]);
      writeTree(editor.root, { files: { '.agentlintignore': 'AGENTS.md\n' } });
      await soon(severities).toEqual([]);
    }));

  it("show a config's mistake on the config, open or not", () =>
    withEditor({ files: { 'agentlint.json': '{\n  "preset": "strikt"\n}\n', [AGENT]: NAMELESS } }, async (editor) => {
      await editor.type(AGENT);
      await soon(() => editor.diagnostics('agentlint.json')).toMatchObject([
        { severity: 1, range: { start: { line: 1 } } },
      ]);
      await editor.close(AGENT);
      await editor.type('agentlint.json', '{ "rules": { "no/such": "off" } }');
      await soon(() => editor.diagnostics('agentlint.json')[0]?.message).toContain('no/such');
      await editor.type('agentlint.json', '{}');
      await soon(() => editor.diagnostics('agentlint.json')).toEqual([]);
    }));

  it('show the findings of a linked file once, under the name that was opened', () =>
    withEditor(
      { files: { ...withHouseRules(), 'AGENTS.md': '# A\n' }, symlinks: { 'CLAUDE.md': 'AGENTS.md' } },
      async (editor) => {
        await editor.type('CLAUDE.md', '# A\n\nTODO\n');
        await editor.choose('CLAUDE.md', /Finish/);
        expect(editor.published[0]).toMatchObject({
          uri: editor.uri('CLAUDE.md'),
          diagnostics: [{ code: 'house/todo' }],
        });
        expect(editor.text('CLAUDE.md')).toBe('# A\n\nDONE\n');
      },
    ));
});

describe('custom rules', () => {
  const inFolder = (folder, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const messagesOf = (editor, path = 'AGENTS.md') => editor.diagnostics(path).map(({ message }) => message);

  it('are those of each workspace folder, and run only in folders that the editor has open', () => {
    const repository = (name) =>
      inFolder(name, { ...plugin('house.cjs', `module.exports = ${saying(name)}`), 'nx.json': {} });
    return withEditor({ files: { ...repository('a'), ...repository('b') }, folders: ['a'] }, async (editor) => {
      for (const path of ['a/AGENTS.md', 'b/AGENTS.md']) {
        await editor.type(path);
        await editor.actions(path);
      }
      expect([messagesOf(editor, 'a/AGENTS.md'), messagesOf(editor, 'b/AGENTS.md')]).toEqual([['a'], []]);
      const event = { added: [{ name: 'b', uri: editor.uri('b') }], removed: [] };
      await editor.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
      await soon(() => messagesOf(editor, 'b/AGENTS.md')).toEqual(['b']);
    });
  });

  it.each([
    ['house.cjs', 'module.exports = '],
    ['house.mjs', 'export default '],
  ])('take effect when %s is edited, broken and mended', (name, prefix) =>
    withEditor({ files: plugin(name, prefix + saying('first')) }, async (editor) => {
      await editor.type('AGENTS.md');
      await soon(() => messagesOf(editor)).toEqual(['first']);
      writeTree(editor.root, { files: { [name]: prefix + saying('second') } });
      await soon(() => messagesOf(editor)).toEqual(['second']);
      writeTree(editor.root, { files: { [name]: `${prefix}{` } });
      await soon(() => messagesOf(editor, 'agentlint.json').join()).toContain('cannot load');
      writeTree(editor.root, { files: { [name]: prefix + saying('third') } });
      await soon(() => messagesOf(editor)).toEqual(['third']);
    }),
  );

  it('do not load in an untrusted workspace, where the built-in ones still run', () => {
    const files = plugin(
      'house.cjs',
      `require('fs').writeFileSync(__dirname + '/ran', ''); module.exports = ${saying('ran')}`,
    );
    return withEditor({ files, initialize: { initializationOptions: { trusted: false } } }, async (editor) => {
      await editor.type('AGENTS.md');
      await editor.type(AGENT, NAMELESS);
      await editor.choose(AGENT, /all safe/);
      expect(editor.text(AGENT)).toContain('name: reviewer');
      expect(fs.existsSync(`${editor.root}/ran`)).toBe(false);
    });
  });

  it("write to the editor's log, with secrets masked", () => {
    const body = `console.log('logged'); require('fs').writeSync(1, file.text); report({ start: 0, end: 1, message: file.text })`;
    return withEditor({ files: plugin('house.cjs', `module.exports = ${rule(body)}`) }, async (editor) => {
      await editor.type('AGENTS.md', `Use ${FAKE_TOKEN}\n`);
      await soon(() => editor.logs).toEqual(['logged', expect.stringMatching(/^Use /)]);
      await soon(() => editor.rules('AGENTS.md')).toContain('house/one');
      expect(JSON.stringify([editor.logs, editor.published, await editor.actions('AGENTS.md')])).not.toContain(
        FAKE_TOKEN.slice(8),
      );
    });
  });

  it('fail alone when they call process.exit', () =>
    withEditor({ files: plugin('house.cjs', `module.exports = ${rule('process.exit(3)')}`) }, async (editor) => {
      await editor.type('AGENTS.md', `Use ${FAKE_TOKEN}\n`);
      await soon(() => messagesOf(editor).join()).toContain('it called process.exit');
      expect(messagesOf(editor).join()).toContain('GitHub');
    }));

  it.each([
    ['ends its process', 'process.reallyExit(3)', /ended early \(exit code 3\)/, undefined],
    ['never returns', 'for (;;);', /took over/, 8000],
  ])('cannot bring the server down: one that %s', (_, code, warning, patienceMs) => {
    const source = `module.exports = ${rule(`if (file.text === 'bad') { ${code} } report({ start: 0, end: 1, message: 'alive' })`)}`;
    return withEditor({ files: plugin('house.cjs', source), patienceMs }, async (editor) => {
      await editor.type('AGENTS.md', 'bad');
      await soon(() => editor.messages.join()).toMatch(warning);
      await editor.type('AGENTS.md', '# A\n');
      await soon(() => messagesOf(editor)).toEqual(['alive']);
    });
  });
});
