import { describe, expect, it } from 'vitest';
import { scaffold } from './scaffold';
import { countTools } from './tools';

const changes = (files, options) =>
  Object.fromEntries(scaffold((path) => files[path], options).map(({ path, text }) => [path, text]));
const EVERYTHING = { preset: 'strict', platforms: ['claude', 'pi'], packs: ['docs', 'notes', 'headers', 'python'] };

describe('scaffold', () => {
  it('writes a config with its schema, and an ignore file that ignores nothing', () => {
    const written = changes({});
    expect(Object.keys(written)).toEqual(['agentlint.json', '.agentlintignore']);
    expect(written['agentlint.json']).toBe(
      '{\n  "$schema": "./node_modules/agentlint/agentlint.schema.json",\n  "preset": "recommended"\n}\n',
    );
    expect(written['.agentlintignore'].split('\n').filter((line) => line && !line.startsWith('#'))).toEqual([]);
  });

  it('turns each pack on by its own marker', () => {
    const written = changes({}, { ...EVERYTHING, notesFolder: 'team/notes/' });
    expect(JSON.parse(written['agentlint.json'])).toMatchObject({
      preset: 'strict',
      platforms: ['claude', 'pi'],
      docs: true,
      python: {},
    });
    expect(JSON.parse(written['team/notes/agentlint.json'])).toEqual({
      $schema: '../../node_modules/agentlint/agentlint.schema.json',
      notes: {},
    });
    expect(written['hdlinter.conf.json']).toBe('{}\n');
  });

  it('puts the notes section in the root config when the root is the notes folder', () => {
    expect(JSON.parse(changes({}, { packs: ['notes'], notesFolder: '.' })['agentlint.json']).notes).toEqual({});
  });

  it('has nothing to do the second time', () => {
    expect(changes(changes({}, EVERYTHING), EVERYTHING)).toEqual({});
  });

  it('leaves alone what the user wrote, broken or empty', () => {
    const files = {
      'agentlint.json': '<<<<<<< ours\n',
      '.agentlintignore': '',
      'hdlinter.conf.json': '',
      '.toolint.toml': '',
    };
    expect(changes(files, { preset: 'recommended', packs: ['headers', 'python'] })).toEqual({});
  });

  it.each([
    [
      '{\r\n\t// ours\r\n\t"preset": "recommended"\r\n}\r\n',
      '{\r\n\t// ours\r\n\t"preset": "recommended",\r\n\t"docs": true\r\n}\r\n',
    ],
    ['\uFEFF// ours\n{}', '\uFEFF// ours\n{\n  "preset": "strict",\n  "docs": true\n}'],
    ['{ "preset": "strict" }', '{ "preset": "strict", "docs": true }'],
    ['', '{\n  "preset": "strict",\n  "docs": true\n}\n'],
  ])('only adds the missing keys to %j', (before, after) => {
    expect(changes({ 'agentlint.json': before }, { preset: 'strict', packs: ['docs'] })['agentlint.json']).toBe(after);
  });

  it('refuses a config that it cannot add to, an unknown pack and a notes folder outside', () => {
    expect(() => changes({ 'agentlint.json': '{\n "a" 1 }' }, { packs: ['docs'] })).toThrow(
      expect.objectContaining({ failures: [expect.objectContaining({ file: 'agentlint.json', line: 2 })] }),
    );
    expect(() => changes({}, { packs: ['header'] })).toThrow("Did you mean 'headers'?");
    expect(() => changes({}, { packs: ['notes'], notesFolder: '../notes' })).toThrow('inside the workspace');
  });
});

describe('countTools', () => {
  const used = (...kinds) =>
    countTools(kinds.map((kind) => ({ file: kind, kind })))
      .filter((tool) => tool.files)
      .map((tool) => `${tool.id} ${tool.files}`);

  it('counts the files that are a tool’s own', () => {
    expect(used('claude-md', 'claude-agent', 'cursor-rule', 'agents-md')).toEqual(['claude 2', 'cursor 1']);
  });

  it('takes AGENTS.md alone for Codex', () => {
    expect(used('agents-md')).toEqual(['codex 1']);
  });
});
