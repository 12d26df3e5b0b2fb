import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, posix, resolve } from 'node:path';
import { withTree, writeTree } from '../../libs/api/src/testing/temporary-tree';
import { writeMonorepo } from '../bench/monorepo';

/** What nearly every run loads, and what a large one waits for before its first thread starts. */
const CACHED = ['dist/cli', 'dist/api', 'dist/vendor/markdown-it', 'dist/vendor/ignore', 'dist/vendor/piscina'];
const SHEBANG = /^#!.*\n/;

/**
 * V8 compiles a function when it is first called, so the bytecode is taken after a run that calls the usual ones. It is
 * too small to need a thread, so it starts one by hand.
 */
const SAMPLE_RUN = `
  process.on('exit', require(${JSON.stringify(resolve('dist/code-cache.js'))}).saveBytecode);
  const { Piscina } = require(${JSON.stringify(resolve('dist/vendor/piscina.js'))});
  new Piscina({ minThreads: 1, maxThreads: 1, recordTiming: false });
  process.argv = [process.execPath, 'agentlint', '--exit-zero'];
  require(${JSON.stringify(resolve('dist/cli.js'))});`;

/** esbuild leaves other characters in regular expressions, and one is enough to make V8 copy the source to UTF-16. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Puts a stub in the place of each large file, which runs it with saved bytecode. */
export async function addCodeCache(): Promise<void> {
  for (const stem of CACHED) {
    const code = inAscii(fs.readFileSync(`${stem}.js`, 'utf8'));
    const loader = `./${posix.relative(dirname(stem), 'dist/code-cache.js')}`;
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${code.replace(SHEBANG, '')}\n})\n`;
    fs.writeFileSync(`${stem}.code.js`, wrapped);
    fs.writeFileSync(
      `${stem}.js`,
      `${SHEBANG.exec(code)?.[0] ?? ''}require('${loader}').runCached(module, require);\n`,
    );
  }
  await withTree({ files: { '.gitignore': 'dist\n.env*\n', 'agentlint.json': {} } }, (cwd) => {
    writeMonorepo(cwd, 1);
    writeTree(cwd, { files: { '.claude/agents/nameless.md': '---\ndescription: Reviews\n---\n' } });
    // Nearly every workspace is a repository. Where git is missing, a little less is saved.
    spawnSync('git', ['init', '-q'], { cwd, env: { PATH: process.env.PATH } });
    // Flags are part of what V8 compares before it accepts bytecode, and most runs have none.
    const { status, stderr } = spawnSync(process.execPath, ['-'], {
      cwd,
      input: SAMPLE_RUN,
      env: { ...process.env, NODE_OPTIONS: '' },
    });
    if (status !== 0) throw new Error(`The sample run failed.\n${String(stderr)}`);
  });
}
