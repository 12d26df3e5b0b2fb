import fs from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { expect, it, onTestFinished, vi } from 'vitest';
import { withTree } from './testing/temporary-tree';

/** Longer than the pieces in which it is compared. */
const code = (answer) => `(function (exports) { ${' '.repeat(300_000)} exports.answer = '${answer}'; })`;

/** Runs a module once and saves its bytecode, as the build does. */
const afterBuild = (use) =>
  withTree({ files: { 'a.code.js': code('old') } }, async (root) => {
    vi.resetModules();
    const { runCached, saveBytecode, bytecodeFor } = await import('./code-cache');
    const [source, saved] = [join(root, 'a.code.js'), join(root, 'a.code.bin')];
    const run = () => {
      const module = { filename: join(root, 'a.js'), exports: {} };
      runCached(module);
      return module.exports.answer;
    };
    run();
    saveBytecode();
    use({ run, source, saved, bytecode: () => bytecodeFor(fs.readFileSync(source), saved) });
  });

it('hands V8 bytecode that it accepts', () =>
  afterBuild(({ run, bytecode }) => {
    expect(new Script(code('old'), { cachedData: bytecode() }).cachedDataRejected).toBe(false);
    expect(bytecode().byteOffset % 8).toBe(0);
    expect(run()).toBe('old');
  }));

it('runs the new code after an edit of the same length', () =>
  afterBuild(({ run, source }) => {
    fs.writeFileSync(source, code('new'));
    expect(run()).toBe('new');
  }));

it('leaves out the bytecode of another release of Node', () =>
  afterBuild(({ bytecode }) => {
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal('process', Object.create(process, { version: { value: 'v20.0.0' } }));
    expect(bytecode()).toBeUndefined();
  }));

it.each([
  ['missing', (saved) => fs.rmSync(saved)],
  ['empty', (saved) => fs.truncateSync(saved)],
])('runs where the bytecode is %s', (_, damage) =>
  afterBuild(({ run, saved }) => {
    damage(saved);
    expect(run()).toBe('old');
  }),
);
