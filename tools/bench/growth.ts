// Input that is ten times as large must take at most ten times as long.
import { join, resolve } from 'node:path';
import type { Report } from '@agentlint/api';
import { writeTree } from '../../libs/api/src/testing/temporary-tree';
import { compare, execute, SCRATCH, type Run } from './measure';

type Files = Record<string, string | object>;

const CLI = resolve('dist/cli.js');
const STEPS = Array.from({ length: 12 }, (_, step) => `- Keep step ${step} small, and say why.\n`).join('');

const agentOfOneName = (n: number): Files => ({
  [`.claude/agents/a${n}.md`]: '---\nname: reviewer\ndescription: Reviews a change\n---\n\nReview it.\n',
});

const repeatedRule = (n: number): Files => ({ [`.claude/rules/r${n}.md`]: STEPS });

/** It names a script that half of the others have, and a script, a package and paths that none has. */
const stalePackage = (n: number): Files => ({
  [`packages/p${n}/package.json`]: { name: `@shop/p${n}`, scripts: n % 2 ? { build: 'tsc', [`own${n}`]: 'tsc' } : {} },
  [`packages/p${n}/src/index.ts`]: '',
  [`packages/p${n}/AGENTS.md`]:
    `# Package\n\nRun \`npm run build\`, \`pnpm -r run gone${n}\` and \`pnpm --filter @shop/gone${n} build\`.\n\n` +
    `See \`src/gone${n}.ts\`, \`src/index.ts\` and [its sibling](../gone${n}/README.md).\n`,
});

/** Throws unless nearly every part has a finding of the rule. */
function linting(filesOf: (n: number) => Files, parts: number, rule: string): Run {
  const cwd = join(SCRATCH, `${filesOf.name}-${parts}`);
  writeTree(cwd, { files: { '.git/HEAD': '' } });
  for (let n = 0; n < parts; n++) writeTree(cwd, { files: filesOf(n) });
  const run = { cwd, args: [CLI, '--format', 'json', '--exit-zero', '--workers', '0'] };
  const found = (JSON.parse(execute(run).stdout) as Report).findings.filter((finding) => finding.rule === rule);
  if (found.length < parts - 1) throw new Error(`${rule} has only ${found.length} findings in ${parts} parts`);
  return run;
}

/** Throws where the file is left alone, which would take no time. */
function formatting(sections: number): Run {
  const cwd = join(SCRATCH, `format-${sections}`);
  const section = '\n## Part\n\nKeep each change small and say why.\n\n- one `a`\n- two\n';
  writeTree(cwd, { files: { '.git/HEAD': '', 'AGENTS.md': `# Parts\n${section.repeat(sections)}` } });
  const run = { cwd, args: [CLI, 'format'] };
  const { stdout } = execute(run);
  if (!stdout.includes('1 unchanged')) throw new Error(`the file was not formatted: ${stdout}`);
  return run;
}

export function benchGrowth(): void {
  const trees = [
    ['agents of one name', agentOfOneName, 'agents/duplicate-name'],
    ['rules of one text', repeatedRule, 'context/loaded-twice'],
    ['packages with stale references', stalePackage, 'drift/package-missing'],
  ] as const;
  for (const [label, filesOf, rule] of trees)
    compare(`5,000 ${label} / 500`, 10, linting(filesOf, 5000, rule), linting(filesOf, 500, rule), 3);
  compare('`format`, 400 KB / 40 KB', 10, formatting(6400), formatting(640), 3);
}
