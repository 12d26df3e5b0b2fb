// Runs each `console` block of the manual. CONTRIBUTING.md says how to write one.
import fs from 'node:fs';
import { resolve } from 'node:path';
import { agentlint } from '@agentlint/testing/command';
import { withRepository } from '@agentlint/testing/repository';
import MarkdownIt from 'markdown-it';
import { expect, it } from 'vitest';
import { readManual } from './pages';

const BRANCH = resolve('fixtures/demo-branch.patch');

const pages = readManual('.')
  .map(({ file, text }) => ({ file, fences: new MarkdownIt().parse(text, {}).filter(({ type }) => type === 'fence') }))
  .filter(({ fences }) => fences.some(({ info }) => info === 'console'));

function argumentsOf(command) {
  const words = command.replace('npx --no -- ', '').match(/'[^']*'|\S+/g);
  expect(words[0], 'a console block runs only agentlint').toBe('agentlint');
  return words.slice(1).map((word) => word.replace(/^'|'$/g, ''));
}

/** The output, with `…` in place of the lines that the page leaves out. */
function abridged(output, shown) {
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return new RegExp(`^${parts.join('(?:.*\\n)+')}$`).test(output) ? shown : output;
}

it.each(pages)('$file shows what the command prints', ({ fences }) =>
  withRepository({}, async ({ root, git, write, commit }) => {
    fs.cpSync('fixtures/demo', root, { recursive: true });
    git('checkout', '-qb', 'main');
    commit();
    for (const { info, content } of fences) {
      const [, path, saved] = (info.startsWith('json') && /^\/\/ (\S+)\n([^]*)/.exec(content)) || [];
      if (path) write({ [path]: saved });
      if (info !== 'console') continue;
      for (const [, command, shown] of content.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
        const args = argumentsOf(command);
        if (args[0] === 'diff') git('apply', '--index', BRANCH);
        const { stdout, stderr } = await agentlint(root, args);
        if (args[0] === 'diff') git('apply', '--index', '--reverse', BRANCH);
        expect(abridged(stderr + stdout, shown), command).toBe(shown);
      }
    }
  }),
);
