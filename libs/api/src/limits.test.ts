import { describe, expect, it } from 'vitest';
import { lint, recordBaseline, withTree, writeTree } from './index';

const times = (count, piece) => Array.from({ length: count }, (_, at) => piece(at)).join('');

describe('drift', () => {
  it.each([
    ['drift/link-missing', (at) => `\nSee [it](docs/part-${at}.md).\n`],
    ['drift/path-missing', (at) => `\nRead \`docs/part-${at}.md\`.\n`],
    ['drift/script-missing', (at) => `\nRun \`npm run step-${at}\`.\n`],
  ])('shows a new %s behind any number in the baseline', (rule, mention) => {
    const files = { 'AGENTS.md': times(1100, mention), 'docs/index.md': '', 'package.json': { scripts: { a: 'a' } } };
    return withTree({ files }, async (cwd) => {
      await recordBaseline({ cwd, select: ['drift'] });
      writeTree(cwd, { files: { 'AGENTS.md': times(1101, mention) } });
      expect((await lint({ cwd, select: ['drift'] })).findings).toMatchObject([{ rule, line: 2202 }]);
    });
  });
});
