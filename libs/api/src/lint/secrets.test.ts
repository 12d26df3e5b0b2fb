import { describe, expect, it } from 'vitest';
import { describeContext, formatFiles, formatReport, lint, sourceLines, withTree } from '../index';

/** In two parts, so that no scanner takes it for a leak. */
const KEY = ['9fK2xQ7bZ4mW8vL', '1pT6nR3cY5hD0jS'].join('');
const FORMATS = ['text', 'json', 'sarif', 'github', 'gitlab', 'junit'];
const leaks = (output) => [0, 11, 22].some((at) => output.toLowerCase().includes(KEY.toLowerCase().slice(at, at + 8)));

const outputs = (files) =>
  withTree({ files }, async (cwd) => {
    const report = await lint({ cwd, fix: 'safe', dryRun: true });
    const texts = FORMATS.map((format) => formatReport(report, format, { sourceLine: sourceLines(cwd) }));
    const { diffs } = await formatFiles({ cwd, mode: 'diff' });
    return { report, shown: [...texts, JSON.stringify(describeContext({ cwd }))].join(''), diffs: diffs.join('') };
  });

describe('a secret that only another file gives away', () => {
  const quoting = (kind, text) =>
    `exports.rules = [{ id: 'house/quote', severity: 'warning', kinds: ['${kind}'], description: 'Quotes.',
      check({ config, report }) { report({ start: 0, end: 1, message: 'has ' + ${text} }); } }];`;

  it.each([
    ['an import', { 'CLAUDE.md': '# A\n\n@a.md\n', 'a.md': `API_KEY=${KEY}\n\n@exports/${KEY}.md\n` }],
    [
      'an import, in the line that is shown',
      { 'CLAUDE.md': `# A\n\n@a.md\n@b/${KEY}.md\n`, 'a.md': `API_KEY=${KEY}\n` },
    ],
    [
      'a manifest that several files share',
      {
        'AGENTS.md': `# A\n\nRun \`npm run a-${KEY}\`.\n`,
        'GEMINI.md': `# A\n\nRun \`npm run a-${KEY}\`.\n`,
        'package.json': { scripts: { build: `API_KEY=${KEY} make` } },
      },
    ],
    [
      'a config',
      {
        'AGENTS.md': '# A\n',
        'agentlint.json': { plugins: ['./rule.cjs'], ignore: [`token=${KEY}`] },
        'rule.cjs': quoting('agents-md', `config.value('ignore')[0].slice(6).toUpperCase()`),
      },
    ],
    [
      'a hook script',
      {
        '.claude/settings.json': {
          hooks: { Stop: [{ hooks: [{ type: 'command', command: `sh ./a.sh; ./${KEY}.sh` }] }] },
        },
        'a.sh': `TOKEN=${KEY}`,
      },
    ],
  ])('is masked: %s', async (_, files) => {
    const { report, shown } = await outputs(files);
    expect(JSON.stringify([report.findings, report.failures])).toContain('*'.repeat(20));
    expect(leaks(shown), shown).toBe(false);
  });

  it('is masked in a complaint about a config', async () => {
    const files = { 'AGENTS.md': '# A\n', 'agentlint.json': { extends: `./${KEY}`, ignore: [`token=${KEY}`] } };
    const { failures } = await withTree({ files }, (cwd) => lint({ cwd }));
    expect(failures).toMatchObject([{ message: `cannot find './${'*'.repeat(30)}' to extend.` }]);
  });

  it('is masked in the reasons of a context', async () => {
    const files = { '.claude/rules/a.md': `---\npaths: src/${KEY}/**\n---\n\nAPI_KEY=${KEY}\n` };
    const context = JSON.stringify(await withTree({ files }, async (cwd) => describeContext({ cwd })));
    expect(context).toContain(`src/${'*'.repeat(30)}/**`);
  });

  it('leaves a name alone that only looks random', async () => {
    const { shown } = await outputs({ 'CLAUDE.md': '# A\n\n@a.md\n', 'a.md': `@exports/${KEY}.md\n` });
    expect(shown).toContain(`'@exports/${KEY}.md'`);
  });
});

describe('a secret apart from its key', () => {
  const skill = (header) => ({ '.claude/skills/a/SKILL.md': `---\nname: a\ndescription: b\n${header}\n---\n* a\n` });
  const page = (body) => ({ 'AGENTS.md': `# A\n${body}\n* a\n` });

  it.each([
    ['a block scalar', skill(`api_key: |\n  ${KEY}`), 0],
    ['a folded scalar with CRLF', skill(`token: >- # ours\r\n\r\n  ${KEY}\r`), 0],
    ['a later line of a block scalar', skill(`password: |\n  first\n  then ${KEY}`), 0],
    ['a table cell', page(`|Name|Value|\n|-|-|\n|API_KEY|${KEY}|`), 0],
    ['a cell in code', page(`| Name | Value |\n|-|-|\n| **API key** | \`${KEY}\` |`), 0],
    ['a later cell', page(`| Name | For | Value |\n|-|-|-|\n| \`API_KEY\` | CI | ${KEY} |`), 0],
    ['a column', page(`| Host | Token |\n|-|-|\n| staging | ${KEY} |`), 0],
    ['a repeat without the key', page(`API_KEY=${KEY}\n[a](b/${KEY}.md)`), 1],
  ])('is masked in %s, and reported where it is certain', async (_, files, reported) => {
    const { report, shown, diffs } = await outputs(files);
    expect(diffs).toContain('*'.repeat(KEY.length));
    expect(leaks(shown + diffs), shown + diffs).toBe(false);
    expect(report.findings.filter(({ rule }) => rule === 'security/secret')).toHaveLength(reported);
  });

  it('takes no name of an algorithm, and no commit id, for a secret', async () => {
    const rows = `| Password | PBKDF2-HMAC-SHA256 |\n| Fix an expired token | ${'3f9a1c7e'.repeat(5)} |`;
    expect((await outputs(page(`| What | How |\n|-|-|\n${rows}`))).report.summary.errors).toBe(0);
  });

  it.each([
    page(`| Commit | Author |\n|-|-|\n| ${KEY} | Ann |`),
    page(`| Name | Value |\n|-|-|\n| PUBLIC_KEY | ${KEY} |\n| API_KEY | your-api-key-1234567 |`),
    skill(`token:\n  from: env\nchecksum: |\n  ${KEY}`),
  ])('is not seen in a look-alike', async (files) => {
    const { report, diffs } = await outputs(files);
    expect(diffs).toContain(KEY);
    expect(report.summary.errors).toBe(0);
  });
});

it('keeps the fingerprints that baselines hold, though more is masked', async () => {
  const { report } = await outputs({
    'CLAUDE.md': `# A\n\n@a.md\n\n|a|b|\n|-|-|\n|token|${KEY}|\n\n[a](b/${KEY}.md)\n`,
    'a.md': `API_KEY=${KEY}\n\n@exports/${KEY}.md\n\n[a](c/${KEY}.md)\n`,
  });
  expect(report.findings.map(({ rule, fingerprint }) => `${rule} ${fingerprint}`)).toEqual(
    expect.arrayContaining(['imports/missing c9bd00952d22078f', 'drift/link-missing e80f39c7a29eb7e3']),
  );
});
