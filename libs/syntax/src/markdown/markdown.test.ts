import fc from 'fast-check';
import MarkdownIt, { type Token } from 'markdown-it';
import { expect, test } from 'vitest';
import { exceedsMarkdownNesting, parseMarkdown, textOf } from '../index';

const blocksOf = (text: string, bodyStart?: number) =>
  parseMarkdown(text, bodyStart).blocks.map((block) => [block.type, ...block.lines.map((line) => textOf(text, line))]);
const inlinesOf = (text: string) =>
  parseMarkdown(text).blocks.flatMap(({ inlines }) =>
    inlines.map((inline) => `${inline.type} ${textOf(text, inline)}`),
  );

const DOCUMENT = `## One ##
Two
===
> - a
>   b

[r]:
  <x y.md> "title"

1. \`\`\`SH title
   ls

     cd
   \`\`\`

| a | b |
|---|---|
| c \\| d | | extra |

    code

<!-- e
f -->
`;

test.each(['\n', '\r\n'])('lists the leaf blocks with their content (%j)', (lineEnd) => {
  const text = `skipped\n${DOCUMENT.replaceAll('\n', lineEnd)}`;
  expect(blocksOf(text, 8)).toEqual([
    ['heading', 'One'],
    ['heading', 'Two'],
    ['paragraph', 'a', 'b'],
    ['definition', '[r]:', '<x y.md> "title"'],
    ['fence', 'ls', '', '  cd'],
    ['cell', 'a'],
    ['cell', 'b'],
    ['cell', 'c \\| d'],
    ['code', 'code'],
    ['html', '<!-- e', 'f -->'],
  ]);
  expect(parseMarkdown(text, 8).blocks.slice(0, 5)).toMatchObject([
    { level: 2, quoted: false, inList: false },
    { level: 1 },
    { quoted: true, inList: true },
    { inlines: [{ type: 'link', destination: 'x y.md' }] },
    { language: 'sh', marker: '```', quoted: false, inList: true },
  ]);
});

test.each([
  ['a [b `c`](d) e', ['text a ', 'link [b `c`](d)', 'code `c`', 'text  e']],
  ['[![a](b)](c)', ['link [![a](b)](c)', 'image ![a](b)']],
  ['`[a](b)` \\[c](d)', ['code `[a](b)`', 'text  \\[c](d)']],
  [
    'a <b> <https://c.d> <!-- e -->',
    ['text a ', 'html <b>', 'text  ', 'autolink <https://c.d>', 'text  ', 'comment <!-- e -->'],
  ],
  ['> a\n> b', ['text a', 'text b']],
  ['<div>`a`<!-- b --></div>', ['text <div>`a`', 'comment <!-- b -->', 'text </div>']],
  ['<!-- never closed\n\n@a.md', ['comment <!-- never closed\n\n@a.md']],
])('scans %j', (text, inlines) => {
  expect(inlinesOf(text)).toEqual(inlines);
});

test('locates the parts of links and code spans', () => {
  const text = '[a](<b\\_%20c> "t")`` `d` ``';
  expect(parseMarkdown(text).blocks[0]?.inlines).toMatchObject([
    { destination: 'b_%20c', destinationRange: { start: 5, end: 12 }, labelRange: { start: 1, end: 2 } },
    { value: '`d`', valueRange: { start: 21, end: 24 } },
  ]);
});

test('finds nesting past 200 levels, but not in code', () => {
  expect(exceedsMarkdownNesting(`${'> '.repeat(200)}a`)).toBeUndefined();
  expect(exceedsMarkdownNesting(`# A\n${'>'.repeat(201)}a`)).toBe('# A\n'.length + 201);
  expect(exceedsMarkdownNesting(`${'- '.repeat(50_000)}a`)).toBeDefined();
  expect(
    exceedsMarkdownNesting(Array.from({ length: 201 }, (_, n) => `${'  '.repeat(n)}- a\n`).join('')),
  ).toBeDefined();
  expect(exceedsMarkdownNesting(`\`\`\`\n${'>'.repeat(300)}\n\`\`\`\n${'- '.repeat(300)}`)).toBeUndefined();
});

test('finds deep nesting wherever its line starts', () => {
  for (let offset = 0; offset < 120; offset++) {
    expect(exceedsMarkdownNesting(`${'a'.repeat(offset)}\n\n${'>'.repeat(201)}a`), String(offset)).toBeDefined();
  }
});

const reference = new MarkdownIt({ html: true });
reference.normalizeLink = (url) => url;

test('inlines agree with markdown-it', () => {
  const summarize = (tokens: Token[]): string[] =>
    tokens.flatMap((token) => {
      if (token.type === 'code_inline') return [`code ${token.content}`];
      if (token.type === 'html_inline') return ['html'];
      if (token.type === 'image') return [`image ${token.attrGet('src')}`, ...summarize(token.children ?? [])];
      if (token.type !== 'link_open') return [];
      return [token.markup === 'autolink' ? 'autolink' : `link ${token.attrGet('href')}`];
    });
  const unit = fc.constantFrom(
    ...'[]()`<>!\\"\' a*',
    '](',
    '](b)',
    '``',
    '<b>',
    '<!-- ',
    ' -->',
    '<ab:c>',
    '&amp;',
    ' "t")',
    '\nz',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (pieces) => {
      // A block's lines leave out their trailing spaces.
      const text = `x${pieces}x`.replace(/ +\n/g, '\n');
      const found = parseMarkdown(text).blocks.flatMap(({ inlines }) =>
        inlines.flatMap((inline) => {
          if (inline.type === 'text') return [];
          if (inline.type === 'code') return [`code ${inline.value}`];
          if ('destination' in inline) return [`${inline.type} ${inline.destination}`];
          return [inline.type === 'comment' ? 'html' : inline.type];
        }),
      );
      expect(found).toEqual(summarize(reference.parseInline(text, {})[0]?.children ?? []));
    }),
    { seed: 1, numRuns: 8000 },
  );
});

test('blocks agree with markdown-it, whatever the line ends', () => {
  const unit = fc.constantFrom(
    '\n',
    '\n',
    '\n\n',
    '> ',
    '- ',
    '1. ',
    '  ',
    '\t',
    'a',
    '# ',
    '#',
    '```',
    '---',
    '* ',
    '_',
    '|',
    'a|b\n-|-\n',
    '<div>',
  );
  const squeeze = (text: string) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
      const blocks = blocksOf(text);
      const contents = reference.parse(text, {}).map(({ content }) => squeeze(content));
      expect(blocks.map(([, ...lines]) => squeeze(lines.join(''))).filter(Boolean)).toEqual(contents.filter(Boolean));
      expect(blocksOf(text.replaceAll('\n', '\r\n'))).toEqual(blocks);
    }),
    { seed: 1, numRuns: 4000 },
  );
});

test('a tag with millions of attributes is a paragraph', () => {
  expect(parseMarkdown(`<a${' b'.repeat(4_000_000)}`).blocks.map(({ type }) => type)).toEqual(['paragraph']);
});
