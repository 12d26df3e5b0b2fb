import { openSession } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Formatter } from './formatter';

const COMMAND = '.claude/commands/go.md';
const WRAP = { '.prettierrc': { proseWrap: 'always', printWidth: 20 } };

function outcomeOf(text, files = {}, path = COMMAND) {
  return withTree({ files: { ...files, [path]: text } }, async (root) => {
    const session = openSession({ root });
    const file = session.open(path, session.finder.rolesAt(path)[0].kind, '');
    return (await Formatter.open(root)).format(file, path.includes('.json') ? 'json' : 'markdown');
  });
}

async function formatted(text, files?, path?) {
  const outcome = await outcomeOf(text, files, path);
  expect(outcome).toMatchObject({ status: 'formatted' });
  return outcome.text;
}

describe('Markdown layout', () => {
  it.each([
    ['headings and blank lines', '#  A #\ntext   here \n\n\n\n##Two\nmore', '# A\n\ntext here\n\n## Two\n\nmore\n'],
    ['bullets', 'a\n* b\n    * c\n', 'a\n\n- b\n  - c\n'],
    ['tabs in a list', '- a\n\t- b\n', '- a\n  - b\n'],
    ['a table', '|a|b|\n|-|-:|\n|`x_y`|日本|\n', '| a     |    b |\n| ----- | ---: |\n| `x_y` | 日本 |\n'],
    [
      'code in a list that moves',
      '*   a\n\n    ~~~js\n    x  =  1 \n\n      y\n    ~~~\n',
      '- a\n\n  ~~~js\n  x  =  1 \n\n    y\n  ~~~\n',
    ],
    ['code in a quote', '>a\n>```\n>x\n>```\n', '> a\n>\n> ```\n> x\n> ```\n'],
    ['the line after frontmatter', '---\na:   b\n---\n# A\n', '---\na:   b\n---\n\n# A\n'],
    ['a rule after frontmatter', '---\na: b\n---\n---\n\n* a\n\n---\n', '---\na: b\n---\n\n---\n\n- a\n\n---\n'],
    ['a row with a cell too many', '|a|\n|-|\n|b|x_y*|\n', '| a   |\n| --- |\n| b   | x_y* |\n'],
    ['a fence that its list item ends', '* ```\n  x\n\n\ntext\n', '- ```\n  x\n\ntext\n'],
    [
      'CRLF',
      '---\r\na: b\r\n---\r\n* a\r\n```\r\nx\r\n```',
      '---\r\na: b\r\n---\r\n\r\n- a\r\n\r\n```\r\nx\r\n```\r\n',
    ],
  ])('formats %s', async (_, before, after) => {
    expect(await formatted(before)).toBe(after);
  });

  it('wraps prose where the config asks, but never inside a placeholder or before a block mark', async () => {
    const text = 'Run this on the {{ all args }} with !`git log -n 1` and then see more - or less\n';
    expect(await formatted(text, WRAP)).toBe(
      'Run this on the\n{{ all args }} with\n!`git log -n 1` and\nthen see more - or\nless\n',
    );
  });
});

describe('what a tool reads', () => {
  const KEPT = [
    'See @docs/__init__.md, @_a_.md and @my\\ file.md',
    'Match **/*.ts or *test*, not __init__.py, 2 * 3 or a_b_',
    '*$ARGUMENTS* $ARGUMENTS[0] ${MY_VAR_} {{ args  }} $1 and $2',
    'Status: !`git  status | grep   "a*"`',
    '```json\n{"a":1,\n\t"b":2}   \n\n\n```',
    '````md\n```\nx\n```\n````',
    '    indented   code  \n\n\n    more',
    '<example>\nuser:   hi\n* not a list\n</example>',
    '<good_example  a=b>\n  text\n</good_example>',
    '[a](<b c>  "t") https://x.test/a_b_ &amp; \\* <a@b.test>',
    '[unused]:   <./a_b.md>',
    '<!-- agentlint-disable-next-line drift -->\nRun it.',
    '<!-- agentlint-disable-next-line drift -->\n# Heading',
    '- a\n  <!-- agentlint-disable-next-line drift -->\n  - b',
    '1. one\n2. two\n2. two again\n5. five',
    '1. one\n  - under one\n2. two',
    '+ for\n- against',
    '1.\n   a\n3. b',
    '- item\n**Next part:**\n- item',
    'src/\n├── a.ts    # one\n└── b.ts    # two',
    '| a | b |\n|-|-|\n| `x|y` | z |',
    'one    = 1\nthree  =   3',
    '| a |\n|-|\nA sentence.',
    '#123 and\n#include stay',
    'Text above a rule\n---',
    '<!-- prettier-ignore -->\n|a|\n|-|',
    'The stand-ins \uA66E and \uA66D',
  ];
  it.each(KEPT)('keeps %j', async (text) => {
    expect(await formatted(`#  A\n\n${text}\n\n#  B\n`)).toBe(`# A\n\n${text}\n\n# B\n`);
  });

  it('keeps it all under every markdownlint rule', async () => {
    const text = KEPT.map((one, index) => `## ${index}.\n\n${one}\n`).join('\n');
    expect(await formatted(text, { '.markdownlint.json': { default: true, MD044: { names: ['MATCH'] } } })).toBe(text);
  });

  it.each([
    ["Cursor's, which is not YAML", '\n---\nglobs: *.ts,  **/*.tsx\ndescription:\n---\n', '.cursor/rules/a.mdc'],
    ['one with dashes in a value', '---\ndescription: a --- b\nx:    [1,2]\n---\n', COMMAND],
    ['one that a blank line displaces', '\n---\nname:   a\n---\n', COMMAND],
    ['one that a comment displaces', '<!-- c -->\n---\nname:   a\n---\n', 'CLAUDE.md'],
  ])('keeps frontmatter: %s', async (_, head, path) => {
    expect(await formatted(`${head}\n* a\n`, {}, path)).toBe(`${head}\n- a\n`);
  });

  it.each([
    ['would create frontmatter', '\n---\n\n* a\n', COMMAND, 'frontmatter'],
    ['would create an import', '>@docs/a.md\n', 'GEMINI.md', 'an import'],
    ['has mixed line ends', '* a\r\n* b\n', COMMAND, 'line ends'],
    ["would pass Codex's limit", `|${'a'.repeat(400)}|\n|-|\n${'|b|\n'.repeat(90)}`, 'AGENTS.md', '32 KiB'],
  ])('refuses a file that %s', async (_, text, path, reason) => {
    expect(await outcomeOf(text, {}, path)).toMatchObject({
      status: 'refused',
      reason: expect.stringContaining(reason),
    });
  });

  it.each(['---\nname: a\n* b\n', '<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n'])('calls %j broken', async (text) => {
    expect(await outcomeOf(text)).toMatchObject({ status: 'broken', at: 0 });
  });

  it('keeps the words of any mix of blocks, and settles', async () => {
    const line = fc.tuple(
      fc.constantFrom('', '', '', '  ', '    ', '* ', '- ', '1. ', '3. ', '> ', '## '),
      fc.constantFrom('', 'some  text', '@a_b_.md', '$ARGUMENTS *x*', '```', '<b>', '| a | b |', '|-|-|', '!`a  b`'),
    );
    const words = (text) => text.match(/[\w@$`]+/g);
    const holds = async (lines) => {
      const text = `# A\n\n${lines.map((parts) => parts.join('')).join('\n')}\n`;
      const outcome = await outcomeOf(text);
      fc.pre(outcome.status === 'formatted');
      expect(words(outcome.text)).toEqual(words(text));
      expect(await formatted(outcome.text)).toBe(outcome.text);
    };
    await fc.assert(fc.asyncProperty(fc.array(line, { maxLength: 10 }), holds), {
      seed: 1,
      numRuns: 80,
      maxSkipsPerRun: 0.1,
    });
  });
});

describe('markdownlint config', () => {
  const TIGHT = '##Title\n';
  it.each([
    [{ '.markdownlint.jsonc': '// ours\n{ "MD018": false, }' }],
    [{ '.claude/.markdownlint.yaml': 'MD018: false\n', '.markdownlint.json': {} }],
    [{ '.markdownlint.json': { extends: 'base.json' }, 'base.json': { MD018: false } }],
    [{ '.markdownlint-cli2.jsonc': { config: { extends: 'base.json' } }, 'base.json': { MD018: false } }],
    [{ '.markdownlintignore': '.claude/\n' }],
  ])('follows %j', async (files) => {
    expect(await formatted(TIGHT, files)).toBe(TIGHT);
  });

  it('follows a comment in the file', async () => {
    const text = `<!-- markdownlint-disable MD018 -->\n\n${TIGHT}`;
    expect(await formatted(text)).toBe(text);
  });
});

describe('JSON', () => {
  it('keeps values as written, their order and duplicates', async () => {
    const text = '{"b":1.0,"a":12345678901234567890,"b":"\\u00e9\\/","c":1E5}';
    expect(await formatted(text, {}, '.mcp.json')).toBe(
      '{ "b": 1.0, "a": 12345678901234567890, "b": "\\u00e9\\/", "c": 1e5 }\n',
    );
  });

  it('keeps comments, and adds no trailing comma where the tool refuses one', async () => {
    const files = { '.prettierrc': { parser: 'jsonc', singleQuote: true } };
    expect(await formatted('{\n// why\n"a":1}', files, '.cursor/hooks.json')).toBe('{\n  // why\n  "a": 1\n}\n');
  });

  it('does not repair what the tool cannot read', async () => {
    expect(await outcomeOf('{"a":1,}', {}, '.mcp.json')).toEqual({
      status: 'broken',
      reason: 'a trailing comma is not allowed here',
      at: 6,
    });
  });
});

describe('a long file', () => {
  const MESSY =
    '##  Part\ntext \n* a\n    * b\n\n|a|b|\n|-|-|\n|c|d|\n\n1. a\n\n   ```sh\n\n   # x\n   ```\n\n```\n\n# y\n```\n\n> q\n\n';

  it('comes out as its sections would', async () => {
    const one = await formatted(MESSY);
    expect(await formatted(MESSY.repeat(45))).toBe(Array(45).fill(one).join('\n'));
  });

  it('is left as it is for as far as a comment says', async () => {
    const text = `<!-- prettier-ignore-start -->\n\n${'## Part\n\n* a\n\n'.repeat(300)}<!-- prettier-ignore-end -->\n`;
    expect(await formatted(text)).toBe(text);
  });

  it.each([
    ['Markdown without a heading', '- a\n'.repeat(25_001), COMMAND],
    ['JSON', `[${'0,'.repeat(50_000)}0]`, '.mcp.json'],
  ])('is refused where the formatters would get too many marks at once: %s', async (_, text, path) => {
    const reason = "it is over the formatter's limit of 50,000 lines and punctuation marks";
    expect(await outcomeOf(text, {}, path)).toMatchObject({ status: 'refused', reason });
  });
});
