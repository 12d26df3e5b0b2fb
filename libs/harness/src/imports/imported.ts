import type { FileKind, ImportedFile, Imports, Reference } from '@agentlint/engine';
import type { KindId } from '../tool';
import { IMPORTING_KINDS, importWalk } from './faults';
import { mayMention } from './mentions';

/** Has each text that an instruction file loads linted, as the kind that `kindFor` gives its path. */
export function importsAmong(kinds: readonly FileKind[], kindFor: (path: string) => KindId): Imports {
  const of: Reference<readonly ImportedFile[]> = ({ file, workspace, resolve }) =>
    (mayMention(file.text) ? (resolve(importWalk)?.imports ?? []) : []).flatMap(({ path, outcome, overLimit }) => {
      // The import rules speak of what cannot be read.
      if (path === undefined || outcome !== 'loaded' || overLimit) return [];
      if (workspace.content(path)?.encoding === 'binary') return [];
      const realPath = workspace.realPath(path);
      return { path: realPath, kind: kindFor(realPath) };
    });
  return { kinds: new Set(kinds.filter(IMPORTING_KINDS).map(({ id }) => id)), of };
}
