import { isAbsolute, posix, relative, resolve } from 'node:path';
import { can, formatJson, InputError, startFolderOf, type Tool, type Verdict } from '@agentlint/api';
import { Option, type Command } from 'commander';
import { addFormatFlags, commaSeparated, type ListFlags } from '../flags';
import { notify, type Io } from '../io';
import { table } from '../table';

type Answer = Verdict['verdict'];

const ANSWERS: readonly Answer[] = ['allow', 'ask', 'deny', 'default', 'unknown'];

interface CanFlags extends ListFlags {
  readonly in?: string;
  readonly platform?: Tool[];
  readonly expect?: Answer;
  readonly config?: string;
}

export function define(command: Command, io: Io): void {
  addFormatFlags(command)
    .argument('<action>', 'run, read, write, fetch or call')
    .argument('[subject...]', 'a command line in quotes, a path, an address, or SERVER/TOOL')
    .option('--in <dir>', 'the folder or project in which the tools are started (by default the current folder)')
    .option('-p, --platform <names>', 'these tools, in place of those in use', commaSeparated)
    .addOption(new Option('--expect <verdict>', 'exit 1 unless every verdict is this one').choices(ANSWERS))
    .option('-c, --config <file>', "use this file as the workspace's config")
    .showHelpAfterError("Put a command that has options in quotes: agentlint can run 'git push --force'")
    .action((action: string, subject: string[], flags: CanFlags) => {
      const call = [action, ...(subject.length > 1 ? subject.map(quotedIfNeeded) : subject)].join(' ');
      if (subject.length > 1 && action !== 'run')
        throw new InputError({ message: `Give one thing to ${action} at a time.` });
      const scope = { cwd: io.cwd, config: flags.config };
      const directory = flags.in && startFolderOf(flags.in, scope);
      const report = can(call, { ...scope, directory, platforms: flags.platform });
      const { verdicts } = report;
      if (verdicts.length === 0) throw new InputError({ message: 'No tool is in use here. Name one with --platform.' });
      io.stdout.write(flags.format === 'json' ? formatJson(report) : table(verdicts.flatMap(rowsOf)));
      if (action === 'read' || action === 'write') noteOutsidePath(io, subject[0], directory);
      const others = verdicts.filter(({ verdict }) => flags.expect && verdict !== flags.expect);
      if (others.length === 0) return;
      notify(
        io,
        `Expected ${flags.expect}, but ${others.map((one) => `${one.platform} gives ${one.verdict}`).join(' and ')}.`,
      );
      io.exitCode = 1;
    });
}

/** `read .env --in api` looks like a question about `api/.env`, and is not. */
function noteOutsidePath(io: Io, path: string | undefined, folder: string | undefined): void {
  if (path === undefined || folder === undefined || isAbsolute(path) || path.startsWith('~')) return;
  if (!relative(resolve(io.cwd, folder), resolve(io.cwd, path)).startsWith('..')) return;
  notify(
    io,
    `Paths start from the current folder. For the file in ${folder}, ask about '${posix.join(folder, path)}'.`,
  );
}

/** The person's shell has taken the quotes off. */
const quotedIfNeeded = (word: string): string => (/\s/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : word);

function rowsOf({ platform, verdict, reason, rule, hooks, dropped }: Verdict): string[][] {
  const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, ' ');
  const rows = [
    [platform, verdict, rule ? `${rule.file}:${rule.line}  ${rule.text}  (${reason})` : reason],
    ...dropped.map(({ file, line, effect }) => ['', 'mistake', `${file}:${line}  ${effect}`]),
    ...hooks.map(({ event, file, line, command = '' }) => ['', 'hook', `${file}:${line}  ${event}  ${command}`]),
  ];
  return rows.map((row) => row.map(oneLine));
}
