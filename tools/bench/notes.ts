import fs from 'node:fs';
import { join, resolve } from 'node:path';
import type { Report } from '@agentlint/api';
import { compare, execute, SCRATCH, type Run } from './measure';

const FOLDERS = 50;

/** Each note has three links, one of them to a heading, and every note is linked to. */
function lintingNotes(count: number): Run {
  const cwd = join(SCRATCH, `notes-${count}`);
  fs.mkdirSync(join(cwd, '.git'), { recursive: true });
  for (let folder = 0; folder < FOLDERS; folder++) fs.mkdirSync(join(cwd, `f${folder}`));
  fs.writeFileSync(join(cwd, 'agentlint.json'), JSON.stringify({ notes: { checks: { links: true, orphans: true } } }));
  for (let n = 0; n < count; n++) {
    const links = `[[n${(n + 1) % count}]], [[n${(n * 7) % count}|that]] and [[n${(n * 13) % count}#Note]]`;
    const text = `---\nstatus: active\nwritten_by: agent\nupdated: 2026-12-20\n---\n\n# Note\n\nSee ${links}. Run \`check\`.\n`;
    fs.writeFileSync(join(cwd, `f${n % FOLDERS}`, `n${n}.md`), text);
  }
  const run = { cwd, args: [resolve('dist/cli.js'), '--format', 'json'], env: { AGENTLINT_TODAY: '2026-12-25' } };
  const { summary } = JSON.parse(execute(run).stdout) as Report;
  if (summary.files < count) throw new Error(`only ${summary.files} files were checked`);
  return run;
}

export function benchNotes(): void {
  compare('10,000 linked notes / 1,000', 10, lintingNotes(10_000), lintingNotes(1000), 3);
}
