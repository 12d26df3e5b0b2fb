import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as syntax from './index';

const PIECES = [
  ...'{}[]()<>"\'`\\$#&*!|:;,.=?%@-~ \t\n\r\0é',
  ...'\n§\r\n§\n  §\n- §> §: § = §a§name§description: §1§\ud83d§---§```§"""'.split('§'),
  ...'&a §*a§!!§$(§${§<<§](§]: §<!--§-->§\\u§case § in §if §[[ §\n|-|\n§token=§k3J9x0Qm7Zp2Lw8R§://'.split('§'),
];

const DIALECTS = ['strict', 'claude', 'codex', 'gemini', 'opencode', 'cursor'] as const;

function withStringRanges(text: string, parsed: syntax.Parsed) {
  const strings = syntax.entriesOf(parsed.data).flatMap(({ value }) => syntax.stringsOf(value));
  return [parsed, strings.map((node) => syntax.rangeInString(text, node, { start: 0, end: node.value.length }))];
}

const PARSERS: [name: string, frame: string, parse: (text: string) => unknown][] = [
  ['JSON', '§', (text) => syntax.parseJson(text, 'jsonc')],
  ['a JSON string', '{"a":"§"}', (text) => withStringRanges(text, syntax.parseJson(text, 'json'))],
  ['TOML', '§', syntax.parseToml],
  ['a TOML value', 'a = §', (text) => withStringRanges(text, syntax.parseToml(text))],
  ['YAML', '§', syntax.parseYaml],
  ['Markdown', '§', (text) => syntax.parseMarkdown(text).blocks.map((block) => [block, block.inlines])],
  ['shell', '§', syntax.parseShell],
  ['secrets', '§', syntax.findSecrets],
  ...DIALECTS.map((dialect): (typeof PARSERS)[number] => [
    `${dialect} frontmatter`,
    '---\nname: §\n---\n',
    (text) => withStringRanges(text, syntax.parseFrontmatter(text, dialect)),
  ]),
];

function rangesIn(value: unknown): syntax.Range[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(rangesIn);
  return 'start' in value ? [value as syntax.Range, ...inner] : inner;
}

test.each(PARSERS)('%s: any text is read without a crash, and every range lies inside it', (_, frame, parse) => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 20, size: 'max' }), (noise) => {
      const text = frame.replace('§', () => noise);
      let result: unknown;
      try {
        result = parse(text);
      } catch (error) {
        if (!(error instanceof syntax.LimitError)) throw error;
      }
      expect(rangesIn(result).filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual(
        [],
      );
    }),
    { seed: 1, numRuns: 1500 },
  );
});
