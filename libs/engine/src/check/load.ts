import {
  exceedsMarkdownNesting,
  LimitError,
  limitMarkdownSize,
  MAX_FILE_BYTES,
  MAX_NESTING,
  quote,
} from '@agentlint/syntax';
import type { ToolVersions } from '../config/config';
import type { FileKind, Subject } from '../kind';
import { parentOf } from '../paths';
import { Recent } from '../recent';
import type { Problem, RuleInfo } from '../rule';
import { SourceFile } from '../source-file';
import { NOT_CHECKED_OUT } from '../tree/checkout';
import type { Content } from '../tree/disk';
import type { FileTree } from '../tree/file-tree';
import { BINARY, BROKEN_LINK, OVER_LIMIT } from './own-rules';

/** Why no rule can look at a file. */
export interface Defect {
  readonly rule: RuleInfo;
  readonly problem: Problem;
}

export interface Loaded {
  readonly content: Content;
  readonly realPath: string;
  readonly defect?: Defect;
}

/** A string is the reason to skip the file. */
export function load({ path, hidden }: Subject, tree: FileTree): Loaded | string {
  const location = tree.locate(path);
  if (location.type === 'file' && tree.disk.isAbsent(location.path)) return NOT_CHECKED_OUT;
  if (location.type === 'file') return { content: tree.disk.read(location.path), realPath: location.path };
  if (location.type === 'missing' || location.type === 'loop') {
    const leads = location.type === 'loop' ? 'in a circle' : `to ${quote(location.path)}, which does not exist`;
    const problem = {
      start: 0,
      end: 0,
      message: `this symbolic link leads ${leads}, so nothing is loaded`,
      help: 'Point the link at an existing file, or delete it.',
    };
    return {
      content: { text: '', encoding: 'utf-8', bom: false, bytes: 0 },
      realPath: path,
      defect: { rule: BROKEN_LINK, problem },
    };
  }
  if (location.type !== 'unjudged') return 'not a regular file';
  if (!hidden || tree.disk.isLinkAsText(path)) return `a link to a path ${location.reason}`;
  return tree.disk.isFile(path) ? { content: tree.disk.read(path), realPath: path } : 'not a regular file';
}

/** Parses what every rule needs, so that a limit is met here and not inside one of them. */
export function defectOf(file: SourceFile): Defect | undefined {
  const { syntax } = file;
  const defect = (rule: RuleInfo, message: string, start = 0): Defect => ({
    rule,
    problem: { start, end: start, message },
  });
  if (file.bytes > MAX_FILE_BYTES) {
    const { rule, problem } = defect(OVER_LIMIT, 'the file is over the limit of 8 MiB, and is not checked');
    // Beside the scripts may lie a compiled program, which works at any size.
    return { rule, problem: syntax === 'script' ? { ...problem, severity: 'warning' } : problem };
  }
  if (syntax === 'script') return undefined;
  if (file.encoding === 'binary')
    return defect(BINARY, 'the file holds binary data or unmarked UTF-16, not text in UTF-8');

  try {
    if (syntax === 'markdown') limitMarkdownSize(file.text);
    const tooDeep = syntax === 'markdown' ? exceedsMarkdownNesting(file.text) : undefined;
    if (tooDeep !== undefined) {
      const message = `the text nests deeper than the limit of ${MAX_NESTING} levels, and is not checked`;
      return defect(OVER_LIMIT, message, tooDeep);
    }
    void file.data;
    return undefined;
  } catch (error) {
    return defectFrom(error);
  }
}

/** Rethrows anything but a limit. */
export function defectFrom(error: unknown): Defect {
  if (!(error instanceof LimitError)) throw error;
  return { rule: OVER_LIMIT, problem: { start: error.offset, end: error.offset, message: error.message } };
}

/** One text, as each kind that has opened it reads it. */
interface Readings {
  readonly bytes: number;
  readonly loaded: Loaded;
  readonly files: SourceFile[];
  /** A neighbour has opened it, so the next may too. */
  isShared: boolean;
}

/** Makes source files. One that a neighbour has just opened as the same kind is not read or parsed again. */
export class Views {
  private readonly recent = new Recent<Readings>();

  constructor(
    private readonly tree: FileTree,
    private readonly versionsIn: (folder: string) => ToolVersions,
  ) {}

  /** What is let go between batches is collected while that is cheap, and leaves room for the whole of the next. */
  forget(): void {
    this.recent.clear();
    this.tree.disk.forget?.();
  }

  /** Keeps the file's text for its neighbours, but what was made of it only if one has asked already. */
  release(path: string): void {
    const known = this.recent.get(path);
    if (known && !known.isShared) known.files.length = 0;
  }

  keep(path: string, loaded: Loaded): Readings {
    const known = this.recent.get(path);
    if (known?.loaded.content.text === loaded.content.text) return known;
    const files: SourceFile[] = [];
    return this.recent.add(path, { bytes: loaded.content.bytes, loaded, files, isShared: false });
  }

  of(path: string, kind: FileKind, root: string, loaded: Loaded, versions: ToolVersions): SourceFile {
    const readings = this.keep(path, loaded);
    const known = readingAs(readings, kind, root);
    if (known) return known;
    const file = new SourceFile(path, kind, root, loaded.content, loaded.realPath, versions);
    readings.files.push(file);
    return file;
  }

  open(path: string, kind: FileKind, root: string): SourceFile | undefined {
    const known = this.recent.get(path);
    // Only a footprint needs to be told again how the file was found.
    const again = known?.isShared && !this.tree.isRecording ? readingAs(known, kind, root) : undefined;
    const file = again ?? this.find(path, kind, root, known);
    return file?.derive(defectOf) ? undefined : file;
  }

  private find(path: string, kind: FileKind, root: string, known: Readings | undefined): SourceFile | undefined {
    const realPath = this.tree.fileAt(path);
    if (realPath === undefined) return undefined;
    const readings = known ?? this.keep(path, { content: this.tree.disk.read(realPath), realPath });
    readings.isShared = true;
    return this.of(path, kind, root, readings.loaded, this.versionsIn(parentOf(path)));
  }
}

function readingAs({ files }: Readings, kind: FileKind, root: string): SourceFile | undefined {
  return files.find((file) => file.definition === kind && file.root === root);
}
