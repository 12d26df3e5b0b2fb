import type { SourceFile } from '@agentlint/engine';
import { mentionsOf } from './mentions';
import { stemOf } from './path-search';

// What the rest of a file says of a path that is missing. Read only once there is one.

const QUOTED_PATH = /(?<=`)[\w./-]+(?=`)/g;
const MADE_BEFORE =
  /\b(?:(?:re)?creat|writ|sav|(?:re)?generat|output)(?:e[sd]?|s|ing|ten)?\b[^`.,;]{0,60}(?<!\b(?:with|using|via|from|run|running) )`([\w./-]+)`/gi;
const MADE_AFTER =
  /`([\w./-]+)`[ (]{1,2}(?:(?:is|gets|will be) (?:generated|created|written)|if (?:it )?(?:exists|present))/gi;

/** Whether the file somewhere has the path created, or allows for its absence. */
export function isMadeElsewhere(path: string, file: SourceFile): boolean {
  return file.derive(madePaths).has(bare(path));
}

function madePaths(file: SourceFile): ReadonlySet<string> {
  const { text } = mentionsOf(file);
  return new Set([...text.matchAll(MADE_BEFORE), ...text.matchAll(MADE_AFTER)].map(([, path = '']) => bare(path)));
}

/** The file's paths that differ from this one at most in letter case, separators or extension. One set for them all. */
export function spellingsOf(path: string, file: SourceFile): ReadonlySet<string> | undefined {
  return file.derive(spellings).get(folded(path));
}

function spellings(file: SourceFile): ReadonlyMap<string, ReadonlySet<string>> {
  const byFolded = new Map<string, Set<string>>();
  for (const [path] of mentionsOf(file).text.matchAll(QUOTED_PATH)) {
    const known = byFolded.get(folded(path)) ?? new Set();
    byFolded.set(folded(path), known.add(path));
  }
  return byFolded;
}

function folded(path: string): string {
  return stemOf(bare(path)).toLowerCase().replace(/[-_]/g, '');
}

/** Without a leading `./` or a final `/`. */
export function bare(path: string): string {
  return path.replace(/^\.\/|\/$/g, '');
}
