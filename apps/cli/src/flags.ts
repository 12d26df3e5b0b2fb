import { REPORT_FORMATS, type Preset, type ReportFormat } from '@agentlint/api';
import { InvalidArgumentError, Option, type Command } from 'commander';

export const PRESETS: readonly Preset[] = ['recommended', 'strict'];

export interface ScopeFlags {
  readonly preset?: Preset;
  readonly config?: string;
  readonly local?: boolean;
  readonly respectIgnores?: boolean;
}

export interface RunFlags extends ScopeFlags {
  readonly select?: string[];
  readonly ignore?: string[];
  readonly nx?: boolean;
  readonly workers?: 'auto' | number;
}

export interface ReportFlags {
  readonly format: ReportFormat;
  readonly output?: string;
  readonly quiet?: boolean;
  readonly exitZero?: boolean;
  readonly maxWarnings?: number;
}

export interface ListFlags {
  readonly format: 'text' | 'json';
}

/** The flags that decide which files are found. */
export function addScopeFlags(command: Command): Command {
  return command
    .addOption(new Option('--preset <name>', "replace the config's preset").choices(PRESETS))
    .option('-c, --config <file>', "use this file as the workspace's config")
    .option('--local', 'also lint ignored personal files, such as CLAUDE.local.md')
    .option('--respect-ignores', 'skip an ignored file even when it is named, as by a git hook');
}

/** The flags that decide what is found in them. */
export function addRunFlags(command: Command): Command {
  return addScopeFlags(command)
    .option('--select <ids>', 'run only these rules, areas or aliases (comma-separated)', commaSeparated)
    .option('--ignore <ids>', 'leave out these rules, areas or aliases', commaSeparated)
    .option('--nx', 'ask Nx for the project graph, which runs its plugins')
    .option('--workers <count>', "'auto' (the default) or a number of threads; 0 starts none", workerCount);
}

/** The flags that decide how a report is shown, and the exit code. */
export function addReportFlags(command: Command): Command {
  return addFormatFlags(command, REPORT_FORMATS)
    .option('-o, --output <file>', 'write the report to this file')
    .option('-q, --quiet', 'show errors only')
    .option('--max-warnings <count>', 'exit 1 when there are more warnings than this', warningLimit)
    .option('--exit-zero', 'exit 0 whatever is found; a failed run still exits 2');
}

export function addFormatFlags(command: Command, formats: readonly string[] = ['text', 'json']): Command {
  return command
    .addOption(new Option('-f, --format <name>', 'the form of the output').choices(formats).default('text'))
    .addOption(new Option('--json', 'short for --format json').implies({ format: 'json' }));
}

/** A flag that is given twice adds to its list. */
export function commaSeparated(value: string, earlier: readonly string[] = []): string[] {
  const names = splitList(value);
  if (names.length === 0) throw new InvalidArgumentError('Name at least one.');
  return [...earlier, ...names];
}

export function splitList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function workerCount(value: string): 'auto' | number {
  if (value === 'auto') return value;
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give 'auto' or a whole number.");
  return Number(value);
}

function warningLimit(value: string): number {
  if (!/^(?:\d+|-1)$/.test(value)) throw new InvalidArgumentError('Give a whole number, or -1 for no limit.');
  return Number(value);
}
