import { describe, expect, test } from 'vitest';
import * as syntax from './index';

describe('edits', () => {
  test('apply in any order', () => {
    const edits = [
      { start: 4, end: 5, text: '' },
      { start: 0, end: 1, text: 'AA' },
    ];
    expect(syntax.applyEdits('abcdef', edits)).toBe('AAbcdf');
  });

  test('overlap when they share text or an insertion point, not when they touch', () => {
    expect(syntax.overlaps({ start: 0, end: 3 }, { start: 2, end: 4 })).toBe(true);
    expect(syntax.overlaps({ start: 2, end: 2 }, { start: 2, end: 2 })).toBe(true);
    expect(syntax.overlaps({ start: 0, end: 2 }, { start: 2, end: 4 })).toBe(false);
  });
});

describe('encodings', () => {
  test.each([
    ['utf-8', false, Buffer.from('café\r\n')],
    ['utf-8', true, Buffer.from('\uFEFFcafé\r\n')],
  ])('%s (mark: %s) is read, and written back as it was', (encoding, bom, bytes) => {
    expect(syntax.decode(bytes)).toEqual({ text: 'café\r\n', encoding, bom });
    expect(syntax.encode(syntax.decode(bytes))).toEqual(bytes);
  });

  test.each([
    ['utf-16le', 'café', Buffer.from('\uFEFFcafé', 'utf16le')],
    ['utf-16be', 'café', Buffer.from('\uFEFFcafé', 'utf16le').swap16()],
    ['invalid', 'é\uFFFD', Buffer.from([0xc3, 0xa9, 0xe9])],
    ['binary', '', Buffer.from('café', 'utf16le')],
  ])('%s is read as %j, and never written', (encoding, text, bytes) => {
    expect(syntax.decode(bytes)).toMatchObject({ text, encoding });
    expect(() => syntax.encode(syntax.decode(bytes))).toThrow('not valid UTF-8');
  });

  test('binary data has no text', () => {
    expect(syntax.decode(Buffer.from([0x7f, 69, 76, 70, 0, 0]))).toEqual({ text: '', encoding: 'binary', bom: false });
  });
});

describe('lines', () => {
  const lines = new syntax.Lines('a\r\nbc\rd\n');

  test('end at LF, CRLF and CR', () => {
    expect(lines.count).toBe(3);
    expect(lines.positionOf(4)).toEqual({ line: 2, column: 2 });
    expect(lines.rangeOfLine(1)).toEqual({ start: 0, end: 1 });
    expect(['a\r\n', 'a\n', 'a'].map(syntax.lineEndOf)).toEqual(['\r\n', '\n', '\n']);
  });

  test('of a stretch stop where it does', () => {
    const text = 'a\r\n\nbcd\n';
    expect([...syntax.linesIn(text, { start: 0, end: 6 })].map((line) => syntax.textOf(text, line))).toEqual([
      'a',
      '',
      'bc',
    ]);
  });
});

describe('spelling', () => {
  test('suggests a close name only', () => {
    expect(syntax.didYouMean('presset', ['rules', 'preset'])).toBe("Did you mean 'preset'?");
    expect(syntax.nearestName('nmae', ['name'])).toBe('name');
    expect(syntax.nearestName('banana', ['preset'])).toBeUndefined();
  });

  test('is the same only when one candidate is', () => {
    expect(syntax.sameSpelling('allowed_tools', ['allowedTools'])).toBe('allowedTools');
    expect(syntax.sameSpelling('allowed_tools', ['allowedTools', 'allowed-tools'])).toBeUndefined();
  });

  test('cuts a long quotation short', () => {
    expect(syntax.quote('a'.repeat(500))).toBe(`'${'a'.repeat(120)}…'`);
  });
});

test('in a tree the last duplicate wins, and a wrong type gives nothing', () => {
  const { data } = syntax.parseJson('{"a":{"b":"x","b":"y"},"list":["p",1]}', 'json');
  expect(syntax.stringAt(data, 'a', 'b')?.value).toBe('y');
  expect(syntax.stringAt(data, 'list')).toBeUndefined();
  expect(syntax.stringsOf(syntax.valueAt(data, 'list')).map(({ value }) => value)).toEqual(['p']);
});

test('lazy work runs once, when first needed', () => {
  let runs = 0;
  const get = syntax.lazy(() => void runs++);
  expect(runs).toBe(0);
  get();
  get();
  expect(runs).toBe(1);
});
