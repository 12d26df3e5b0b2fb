import { lineEndOf, type TextEdit } from '@agentlint/api';
import { CreateFile, type ClientCapabilities, type WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';

/** A file that an edit is for. */
export interface EditTarget {
  readonly uri: string;
  /** Null where it is not open. */
  readonly version: number | null;
  /** Undefined where it does not exist. */
  readonly text: string | undefined;
}

/**
 * Undefined where the editor cannot make the change: it may be unable to create a file, and none has a position
 * between a CR and its LF. The version lets it refuse the edit once the text has moved on.
 */
export function workspaceEdit(
  { uri, version, text }: EditTarget,
  changes: readonly TextEdit[],
  { workspace }: ClientCapabilities,
): WorkspaceEdit | undefined {
  const { documentChanges, resourceOperations } = workspace?.workspaceEdit ?? {};
  if (text === undefined && !(documentChanges && resourceOperations?.includes('create'))) return undefined;
  if (text !== undefined && changes.some((change) => altersLineEnds(text, change))) return undefined;

  const document = TextDocument.create(uri, '', 0, text ?? '');
  const edits = changes.map(({ start, end, text: newText }) => ({
    range: { start: document.positionAt(start), end: document.positionAt(end) },
    newText,
  }));
  if (!documentChanges) return { changes: { [uri]: edits } };
  const creation = text === undefined ? [CreateFile.create(uri)] : [];
  return { documentChanges: [...creation, { textDocument: { uri, version }, edits }] };
}

function altersLineEnds(text: string, { start, end, text: added }: TextEdit): boolean {
  const splitsLineEnd = (offset: number): boolean => text[offset - 1] === '\r' && text[offset] === '\n';
  const removed = text.slice(start, end);
  const differsInThemAlone = removed !== added && removed.replaceAll('\r\n', '\n') === added.replaceAll('\r\n', '\n');
  return splitsLineEnd(start) || splitsLineEnd(end) || differsInThemAlone;
}

/** One edit over the lines that differ. It keeps the line ends, which are the editor's to choose. */
export function editBetween(before: string, after: string): TextEdit | undefined {
  const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const same = (a = '', b = ''): boolean => a.replace('\r\n', '\n') === b.replace('\r\n', '\n');
  const shortest = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shortest && same(old[head], fresh[head])) head++;
  if (head === old.length && head === fresh.length) return undefined;
  while (head + tail < shortest && same(old.at(-1 - tail), fresh.at(-1 - tail))) tail++;
  return {
    start: old.slice(0, head).join('').length,
    end: old.slice(0, old.length - tail).join('').length,
    text: fresh
      .slice(head, fresh.length - tail)
      .join('')
      .replace(/\r?\n/g, lineEndOf(before)),
  };
}
