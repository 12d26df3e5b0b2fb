import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withTree, writeTree } from '@agentlint/testing';
import { WORD_RULE_FILES, wordRule } from '@agentlint/testing/command';
import { wideTree } from '@agentlint/testing/wide-tree';
import { afterAll, beforeAll, describe, expect, inject, it, vi } from 'vitest';

const consumer = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'agentlint-consumer-')));
const bin = join(consumer, 'node_modules/.bin/agentlint');
const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: '' };

function succeed(command, args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: consumer, env, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}
const shell = (cwd, line) =>
  spawnSync('bash', ['-o', 'pipefail', '-c', line], { cwd, env: { ...env, bin }, encoding: 'utf8', timeout: 60_000 });

beforeAll(() => {
  writeTree(consumer, { files: { 'package.json': { private: true } } });
  succeed('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', inject('tarball')]);
});
afterAll(() => fs.rmSync(consumer, { recursive: true, force: true }));

describe('the library', () => {
  const USE = `
    const rule = agentlint.defineRule({
      id: 'house/short', severity: 'warning', kinds: ['agents-md'], description: 'Keeps it short.',
      options: { most: { default: 10, description: 'Characters.' } },
      references: { imported: agentlint.references.imports },
      check({ file, options, references, report }) {
        const imported: readonly agentlint.ImportedFile[] = references.imported;
        const source: agentlint.SourceFile = file;
        if (source.text.length > options.most) report({ start: options.most, end: file.text.length, message: 'long' });
        // @ts-expect-error an option has the type of its default
        options.most.trim();
        // @ts-expect-error a finding needs a range
        report({ message: 'nowhere' });
      },
    });
    export const tested: Promise<void> = new agentlint.RuleTester(rule).run({ valid: [{ files: { 'AGENTS.md': '# A' } }] });
    export const text = agentlint.lint({ preset: 'strict' }).then((report) => agentlint.formatReport(report, 'sarif'));
    // @ts-expect-error there is no such preset
    agentlint.lint({ preset: 'lax' });
  `;

  it('has declarations that compile under require and import, with no other types installed', () => {
    const runtimeNames = succeed('node', [
      '-p',
      'Object.keys(require("agentlint")).map((name) => `${name}: 1`).join()',
    ]);
    const sameNames = `export const names: Record<keyof typeof agentlint, 1> = { ${runtimeNames} };`;
    writeTree(consumer, {
      files: {
        'required.cts': `import agentlint = require('agentlint');${USE}`,
        'imported.mts': `import * as agentlint from 'agentlint';${USE}`,
        'names.cts': `import agentlint = require('agentlint');${sameNames}`,
        'tsconfig.json': {
          compilerOptions: {
            strict: true,
            module: 'node16',
            lib: ['es2022'],
            types: [],
            skipLibCheck: false,
            noEmit: true,
          },
        },
      },
    });
    succeed('node', [resolve('node_modules/typescript/bin/tsc'), '-p', consumer]);
  });

  it('runs the examples of its manual', () => {
    const [rule, hookRule, test, script] = [
      ...fs.readFileSync('docs/library.md', 'utf8').matchAll(/^```js\n([^]*?)^```/gm),
    ].map(([, code]) => code);
    writeTree(consumer, {
      files: {
        'tools/house-rules.cjs': rule,
        'tools/house-rules.test.cjs': test,
        'tools/hook-rules.cjs': hookRule,
        '.claude/settings.json': {
          hooks: { Stop: [{ hooks: [{ type: 'command', command: 'node tools/hook-rules.cjs' }] }] },
        },
        'lint.mjs': script,
        'agentlint.json': {
          plugins: ['./tools/house-rules.cjs', './tools/hook-rules.cjs'],
          rules: { 'house/hooks-folder': 'warning' },
        },
        'AGENTS.md': '# Harbor\n\nTODO: Store cents.\n',
      },
    });
    expect(succeed('node', ['--test-reporter=tap', 'tools/house-rules.test.cjs'])).toContain('# pass 1');
    expect(succeed('node', ['lint.mjs'])).toMatch(/^AGENTS\.md:3:1: warning: .* \[house\/no-todo\]$/m);
    expect(succeed(bin, ['--workers', '2'])).toContain("'tools/hook-rules.cjs' is outside .claude/hooks");
  });
});

describe('the command as a process', () => {
  const many = Object.fromEntries(
    Array.from({ length: 50 }, (_, index) => [`p${index}/AGENTS.md`, `# A\n\n${'FIXME\n'.repeat(100)}`]),
  );
  const large = { files: { ...WORD_RULE_FILES, ...many } };

  it('formats where `require` cannot load an ES module', () =>
    withTree({ files: { 'AGENTS.md': '#Title\n* a' } }, (root) => {
      const flag = process.features.require_module ? '--no-experimental-require-module' : '';
      const { stdout } = shell(root, `node ${flag} "$bin" format >&2 && cat AGENTS.md`);
      expect(stdout).toBe('# Title\n\n- a\n');
    }));

  it('gives a slow reader all of a large report', () =>
    withTree(large, (root) => {
      const { status, stdout } = shell(root, '"$bin" --select house | (sleep 2; grep -c no-word)');
      expect({ status, stdout }).toEqual({ status: 1, stdout: '5000\n' });
    }));

  it('keeps quiet, and keeps its exit code, when the reader stops early', () =>
    withTree(large, (root) => {
      expect(shell(root, '"$bin" | head -1')).toMatchObject({ status: 1, stderr: '' });
      expect(shell(root, '"$bin" --watch --exit-zero 2>&1 | head -1')).toMatchObject({ status: 0, stderr: '' });
    }));

  it.runIf(fs.existsSync('/dev/full'))('fails when the output cannot be written', () =>
    withTree({}, (root) => {
      expect(shell(root, '"$bin" > /dev/full')).toMatchObject({
        status: 2,
        stderr: 'agentlint: Cannot write the output: the disk is full\n',
      });
    }),
  );

  it.each([
    ['leaves a timer running', 'setInterval(() => {}, 1000)', { status: 0, stderr: '' }],
    ['rejects a promise', 'Promise.reject(new Error("lost"))', { status: 2, stderr: 'agentlint: lost\n' }],
  ])('ends cleanly when a plugin %s', (_, code, outcome) =>
    withTree({ files: { ...WORD_RULE_FILES, 'house.cjs': `${code}; exports.rules = [];` } }, (root) => {
      expect(shell(root, '"$bin"')).toMatchObject(outcome);
    }),
  );

  it.runIf(process.features.require_module)('picks up each edit of an ES module that a plugin imports', () => {
    const rule = (word) => `export default ${wordRule(word)};`;
    const files = {
      'agentlint.json': { plugins: ['./house.mjs'] },
      'house.mjs': "import rule from './rule.mjs';\nexport const rules = [rule];\n",
      'rule.mjs': rule('one'),
      'AGENTS.md': '# A\n\none two three\n',
    };
    return withTree({ files }, async (root) => {
      const child = spawn(bin, ['--watch'], { cwd: root, env });
      const closed = once(child, 'close');
      let printed = '';
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (printed += chunk));
      const after = (change, text) => {
        writeTree(root, { files: change });
        return vi.waitFor(() => expect(printed).toContain(text), { timeout: 60_000 });
      };
      try {
        await after({}, 'found one');
        await after({ 'rule.mjs': rule('two') }, 'found two');
        await after({ 'rule.mjs': 'export default {' }, 'cannot load');
        await after({ 'rule.mjs': rule('three') }, 'found three');
        await after({ 'AGENTS.md': '# A\n\nFIXME\n' }, 'Relinted 1 file after a change to AGENTS.md');
      } finally {
        child.kill();
        await closed;
      }
    });
  });
});

describe('threads', () => {
  it('give the same bytes at any count, where they share the search too', () =>
    withTree(wideTree(), (cwd) => {
      const [none, ...others] = ['0', '1', '3', 'auto'].map((workers) => {
        const { status, stdout, stderr } = shell(cwd, `"$bin" --format json --workers ${workers} | cksum`);
        return { status, stdout, stderr };
      });
      expect(none.status).toBe(2);
      expect(others).toEqual([none, none, none]);
    }));
});
