import {
  causeOf,
  FileSystem,
  distinctFailures,
  failuresOf,
  writeAtomically,
  type Failure,
  type SkippedFile,
  type SourceFile,
} from '@agentlint/engine';
import { Formatter, languageOf, shellCheck, type Remark } from '@agentlint/format';
import { encode } from '@agentlint/syntax';
import type { OpenOptions } from '../catalog';
import { unifiedDiff } from '../lint/diff';
import { filesToFormat } from './format-files';
import { planRuns, type LintOptions } from '../lint/options';
import type { Target } from '../targets/targets';

export interface FormatFilesOptions extends Pick<
  LintOptions,
  'cwd' | 'paths' | 'config' | 'local' | 'respectIgnores' | 'onProgress'
> {
  /** `check` and `diff` write nothing. By default `write`. */
  readonly mode?: 'write' | 'check' | 'diff';
}

export interface FormatResult {
  /** The files that were written, or would be. */
  readonly changed: string[];
  readonly unchanged: string[];
  /** The files that had to stay as they are: an error where one does not parse, else a warning. */
  readonly leftAlone: Remark[];
  /** Ignored files, and links that may not be followed. */
  readonly skipped: SkippedFile[];
  /** The scripts that ShellCheck read, and what it says. */
  readonly scripts: string[];
  readonly remarks: Remark[];
  /** What was not done, and why. */
  readonly notices: string[];
  readonly failures: Failure[];
  /** In `diff` mode, one for each changed file, with secrets masked. */
  readonly diffs: string[];
}

/** Runs markdownlint's fixes, Prettier and ShellCheck. Only a mistake in the options throws. */
export async function formatFiles(options: FormatFilesOptions = {}): Promise<FormatResult> {
  const result: FormatResult = {
    changed: [],
    unchanged: [],
    leftAlone: [],
    skipped: [],
    scripts: [],
    remarks: [],
    notices: [],
    failures: [],
    diffs: [],
  };
  for (const { target, session } of planRuns(options)) await formatWorkspace(target, session, options, result);
  return { ...result, failures: distinctFailures(result.failures) };
}

async function formatWorkspace(
  target: Target,
  session: OpenOptions,
  options: FormatFilesOptions,
  result: FormatResult,
): Promise<void> {
  const { mode = 'write', onProgress } = options;
  const { root, display } = target;
  const shown = <T extends { readonly file?: string }>(one: T): T =>
    one.file === undefined ? one : { ...one, file: display(one.file) };
  const { files, skipped, failures } = filesToFormat(target, session);
  const formatter = await Formatter.open(root);
  const scripts: string[] = [];

  for (const [done, { file, defect }] of files.entries()) {
    onProgress?.(done, files.length);
    const language = languageOf(file);
    const path = file.realPath;
    if (language === 'shell' && !defect) scripts.push(path);
    if (!language || language === 'shell') continue;
    try {
      if ((await formatter.isIgnored(path)) || (path !== file.path && (await formatter.isIgnored(file.path)))) {
        skipped.push({ file: file.path, reason: 'ignored by .prettierignore' });
        continue;
      }
      const outcome = defect
        ? ({ status: 'broken', reason: defect, at: undefined } as const)
        : await formatter.format(file, language);
      if (outcome.status !== 'formatted') {
        const position = outcome.at === undefined ? {} : file.lines.positionOf(outcome.at);
        const severity = outcome.status === 'broken' ? 'error' : 'warning';
        result.leftAlone.push({ file: display(path), ...position, severity, message: outcome.reason });
      } else if (outcome.text === file.text) {
        result.unchanged.push(display(path));
      } else {
        if (mode === 'write') save(root, file, outcome.text);
        if (mode === 'diff')
          result.diffs.push(unifiedDiff({ path: display(path), before: file.text, after: outcome.text }));
        result.changed.push(display(path));
      }
    } catch (error) {
      failures.push(...failuresOf(error, path));
    }
  }

  try {
    const remarks = shellCheck(root, scripts);
    if (remarks) result.scripts.push(...scripts.map(display));
    else result.notices.push('ShellCheck is not installed, so shell scripts were not checked.');
    for (const remark of remarks ?? []) result.remarks.push(shown(remark));
  } catch (error) {
    failures.push(...failuresOf(error));
  }
  result.notices.push(
    ...formatter.unusedConfigs.map(
      (file) => `${display(file)} is not used: only a JSON or YAML config is read for markdownlint.`,
    ),
  );
  result.skipped.push(...skipped.map(shown));
  result.failures.push(...failures.map(shown));
}

function save(root: string, { realPath, text: read, encoding, bom }: SourceFile, text: string): void {
  const disk = new FileSystem(root);
  const saved = disk.read(realPath).text;
  // A hard link has its new text once the file's other name is written.
  if (saved === text) return;
  if (saved !== read)
    throw new Error('changed while it was being formatted, so it was not written. Run the command again.');
  try {
    writeAtomically(disk.absolute(realPath), encode({ text, encoding, bom }));
  } catch (error) {
    throw new Error(`cannot be written: ${causeOf(error)}`, { cause: error });
  }
}
