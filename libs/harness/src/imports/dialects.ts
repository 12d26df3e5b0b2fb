import type { SourceFile } from '@agentlint/engine';
import type { KindId, Tool } from '../tool';
import type { Mention } from './mentions';

/** How a tool expands `@path`. */
export interface ImportDialect {
  /** The kind as which an imported file is opened. */
  readonly kind: KindId;
  /** How many imports in a row the tool follows. */
  readonly hops: number;
  readonly mentionsIn: (file: SourceFile) => readonly Mention[];
  /** The imported files whose own imports are checked when they are linted, and so need not be from here. */
  readonly lintedItself: RegExp;
  /** By default every type. */
  readonly loadsType?: (path: string, from: SourceFile) => boolean;
  /** The paths outside the repository that it does not import. */
  readonly refuses?: readonly ('home' | 'absolute')[];
  /** It also expands imports in the files of this name that several tools read. */
  readonly sharedName?: string;
  /** It resolves a symbolic link before it looks for what the file imports. */
  readonly resolvesLinks?: true;
  /** It puts a comment in the place of an import that fails, so even a word in prose suffers. */
  readonly marksFailures?: true;
  /** A backslash before a space keeps it in the path. Otherwise no path can hold one. */
  readonly escapesSpaces?: true;
}

/** A dialect, with its tool's name for messages. */
export interface Importer extends ImportDialect {
  readonly toolName: string;
}

const importers = new WeakMap<Tool, Importer>();

export function importerOf(tool: Tool): Importer | undefined {
  const { imports, name } = tool;
  if (typeof imports === 'object' && !importers.has(tool)) importers.set(tool, { toolName: name, ...imports });
  return importers.get(tool);
}

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1).toLowerCase() : '';
}
