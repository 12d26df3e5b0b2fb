import { describe, expect, test } from 'vitest';
import { type FrontmatterDialect, parseFrontmatter, splitGlobs, textOf, toValue, valueAt } from '../index';

describe.each(['\n', '\r\n'])('with %j line ends', (lineEnd) => {
  function read(dialect: FrontmatterDialect, source: string) {
    const text = source.replaceAll('\n', lineEnd);
    const frontmatter = parseFrontmatter(text, dialect);
    return {
      ...frontmatter,
      text,
      value: frontmatter.data && toValue(frontmatter.data),
      quoted: frontmatter.repaired.map((range) => textOf(text, range)),
      body: text.slice(frontmatter.bodyStart),
    };
  }
  const header = (dialect: FrontmatterDialect, lines: string) => read(dialect, `---\n${lines}\n---\nBody`);

  test.each(['strict', 'claude', 'codex', 'lax-indent', 'gemini', 'opencode', 'cursor'] as const)(
    '%s finds the fences',
    (dialect) => {
      expect(header(dialect, 'name: a')).toMatchObject({ status: 'parsed', value: { name: 'a' }, body: 'Body' });
      expect(header(dialect, '# nothing').value).toEqual({});
      expect(read(dialect, '---\nname: a\n')).toMatchObject({
        status: 'unclosed',
        bodyStart: 0,
        opening: { start: 0, end: 3 },
      });
      expect(read(dialect, '# Title\n---\na: b\n---\n').status).toBe('absent');
    },
  );

  test.each([
    ['claude', 'description: Use when: tests fail', { description: 'Use when: tests fail' }],
    ['claude', 'argument-hint: [a] [b]', { 'argument-hint': '[a] [b]' }],
    ['claude', 'argument-hint: [a]', { 'argument-hint': ['a'] }],
    ['claude', 'paths: **/*.ts', { paths: '**/*.ts' }],
    ['claude', 'description: fix issue #12', { description: 'fix issue' }],
    ['claude', 'a: it\'s: \\ "x"\ntools: [a, b]', { a: 'it\'s: \\ "x"', tools: ['a', 'b'] }],
    ['claude', 'tools:\n\t- a\n\t- b', { tools: ['a', 'b'] }],
    ['claude-2.1.112', 'a: b: c\ntools: [a, b]', { a: 'b: c', tools: '[a, b]' }],
    ['claude-2.1.30', 'paths: **/*.ts', { paths: '**/*.ts' }],
    ['lax-indent', 'a: "one\ntwo"', { a: 'one two' }],
    ['claude', 'a: 1\na: 2', { a: 2 }],
    ['claude', 'a: >\n  one\n  two\nb: |\n  x\n  y', { a: 'one two\n', b: 'x\ny\n' }],
    [
      'codex',
      'a: b: c # note\nm:\n  s: @x\nl: [a]\nt: |\n  k: v: w',
      { a: 'b: c', m: { s: '@x' }, l: ['a'], t: 'k: v: w\n' },
    ],
    ['codex', 'a: [x] [y]\nb: 1\nb: 2', { a: '[x] [y]', b: 2 }],
    ['codex', 'description: "one\ntwo"\ntools: [\na,\nb\n]', { description: 'one two', tools: ['a', 'b'] }],
    ['opencode', 'a: b: c\nl: [a]', { a: 'b: c', l: ['a'] }],
    ['gemini', 'name: a\ndescription: Use: this\n  and that\nx: 1', { name: 'a', description: 'Use: this and that' }],
    [
      'cursor',
      'globs: **/*.ts, docs/** # c\ndescription: a: b # c',
      { globs: '**/*.ts, docs/**', description: 'a: b # c' },
    ],
    [
      'cursor',
      'globs: "*.ts"\na: true\nb: "true"\nc: True\nd: 1\ne:',
      { globs: '*.ts', a: true, b: 'true', c: 'True', d: 1, e: null },
    ],
    ['cursor', 'globs:\n  - "*.ts"\n  - b\nflat:\n- c', { globs: ['*.ts', 'b'], flat: null }],
    ['cursor', 'globs: ["a"]\ndescription: >\n  lost: text', { globs: '["a"]', description: '>' }],
    ['cursor', 'metadata:\n  environments:\n    - cloud', { metadata: { environments: ['cloud'] } }],
  ] as [FrontmatterDialect, string, object][])('%s reads %j', (dialect, lines, value) => {
    expect(header(dialect, lines).value).toEqual(value);
  });

  test.each([
    ['strict', 'description: Use when: tests fail', 'Use when: tests fail'],
    ['strict', 'a: 1\na: 2', 'a'],
    ['strict', 'Just prose', 'Just prose'],
    ['claude', 'a: b: c\nloose line\nd: e', 'loose line'],
    ['claude', 'a: b: c\nd: |\n  text', '  text'],
    ['claude', 'key2: b: c', 'b: c'],
    ['codex', 'name: a\nname: b', 'name'],
    ['codex', 'paths: *.ts', '*.ts'],
    ['opencode', 'argument-hint: a: b', 'a: b'],
    ['gemini', 'description: a: b', 'a: b'],
  ] as const)('%s refuses %j', (dialect, lines, at) => {
    const { status, problem, text, body } = header(dialect, lines);
    expect([status, problem && textOf(text, problem), body]).toEqual(['invalid', at, 'Body']);
  });

  test('a longer rule at the top opens no block', () => {
    expect(read('claude', '-----\nText\n\n-----\n').status).toBe('absent');
  });

  test('ranges after a repair are those of the file', () => {
    const { text, data, quoted } = header('claude', "a: it's: so\nb: *x\nname: last");
    expect(quoted).toEqual(["it's: so", '*x']);
    expect(data?.entries.map(({ keyRange, value }) => `${textOf(text, keyRange)}=${textOf(text, value)}`)).toEqual([
      "a=it's: so",
      'b=*x',
      'name=last',
    ]);
  });

  test('three dashes in a value end the block for Claude and Cursor only', () => {
    for (const dialect of ['claude', 'cursor'] as const) {
      const { text, value, cutShort } = header(dialect, 'a: b --- c\nd: e');
      expect([value, cutShort?.start]).toEqual([{ a: 'b' }, text.indexOf('--- c')]);
    }
    expect(valueAt(header('codex', 'a: b --- c').data, 'a')).toMatchObject({ value: 'b --- c' });
  });

  test('a block after blank lines or a comment is displaced, except that Cursor allows blank lines', () => {
    for (const lead of ['\n', '<!-- note -->\n\n']) {
      const { status, displaced, text } = read('claude', `${lead}---\na: b\n---\n`);
      expect([status, displaced?.start]).toEqual(['absent', text.indexOf('---')]);
    }
    expect(read('claude', '\n---\n\nProse\n\n---\n').displaced).toBeUndefined();
    expect(read('cursor', '\n\n---\na: b\n---\n').value).toEqual({ a: 'b' });
  });
});

test('globs split at commas outside braces', () => {
  expect(splitGlobs('*.{ts,tsx}, docs/**,,a}')).toEqual(['*.{ts,tsx}', 'docs/**', 'a}']);
});
