import { foldersUp, nameOf, parentOf, resolvePath, testInputAround } from '@agentlint/engine';
import { contextAtStart } from '@agentlint/harness/context/context';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { lazy, Lines, percentDecoded } from '@agentlint/syntax';
import { brokenTasksIn, lostTasks, type TasksIn } from './broken-tasks';
import { renamed } from './moves';
import type { Review } from './review';
import { cite, distinct, type Finding } from './rows';
import type { Placed } from './side';

/** Past this many names, looking for each costs more than reading every file. */
const MOST_NEEDLES = 40;
const ADDRESS = /\b[a-z][\w+.-]*:\/\/\S+/gi;
const WINDOWS_SEPARATOR = /(?<=[\w.])\\(?=[A-Za-z\d])/g;
const VARIABLE = /\$\{?\w+\}?\//g;
/** In ASCII alone too, since some scripts leave no space between a word and a path. */
const PATHS = lazy(() => [
  /[\p{L}\d_.@%+/[\]()-]+/gu,
  /[\p{L}\d_.@%+/-]+/gu,
  /[\w.%+/-]+/g,
  /(?<=`)[^`\n]{1,200}(?=`)/g,
]);

/** Finds what the head's instructions name, and the branch takes away. The base is the evidence, so no wording is weighed. */
export function findBroken(review: Review, tasksIn: TasksIn): void {
  const { base, head } = review;
  const removed = review.touched.filter((path) => base.entry(path) && !head.entry(path));
  const isThere = (path: string): boolean => head.has(path) || head.has(head.workspace.realPath(path));
  const gone = new Set(distinct(removed.flatMap(foldersUp)).filter((path) => !isThere(path)));
  const tasks = lostTasks(review, tasksIn);
  const names = distinct([...[...gone].map(nameOf), ...tasks.map(({ name }) => name)]);
  if (names.length === 0) return;

  const needles = names.length > MOST_NEEDLES ? [''] : distinct(names.flatMap(spellingsOf));
  /** From wherever a path is meant, it spells out the part where it leaves the file's own folders. */
  const mayName = (path: string): boolean => {
    if (names.length > MOST_NEEDLES || tasks.length > 0 || head.tree.get(path)?.type === 'link') return true;
    const own = path.split('/');
    const turns = [...gone].flatMap((one) => one.split('/').find((name, at) => name !== own[at]) ?? nameOf(one));
    return review.containing([path], distinct(turns).flatMap(spellingsOf)).length > 0;
  };
  const places = proseFiles(review, needles, mayName);

  let renames: ReadonlyMap<string, string> | undefined;
  const newNameOf = (path: string): string | undefined => renamed(path, (renames ??= review.comparison.renames()));
  const goneNames = new Set([...gone].map(nameOf));
  for (const [path, place] of places) {
    const text = head.text(path).replace(ADDRESS, (address) => ' '.repeat(address.length));
    const lines = new Lines(text);
    const bases = distinct([parentOf(path), parentOf(head.workspace.realPath(path)), ...foldersUp(place.root)]);
    const found = new Map<string, Finding>();
    for (const { written, start } of gone.size > 0 ? pathsIn(text) : []) {
      if (!goneNames.has(nameOf(written))) continue;
      const targets = bases.map((folder) => resolvePath(folder, written));
      // The nearest folder that had it is the one that was meant.
      const meant = targets.find((target) => gone.has(target) || base.has(target));
      const isElsewhere = targets.some((target) => isThere(target) && !base.has(target));
      if (meant === undefined || !gone.has(meant) || isElsewhere || found.has(meant)) continue;
      const now = newNameOf(meant);
      const summary = `names ${cite(written)}, which is ${now === undefined ? 'gone' : `now ${cite(now)}`}`;
      found.set(meant, { effect: 'broken', kind: 'path', line: lines.positionOf(start).line, summary });
    }
    review.report(path, [...found.values(), ...brokenTasksIn(text, place.root, tasks)], place);
  }
}

const spellingsOf = (name: string): string[] => [name, encodeURI(name)];

/** The head's instructions that hold a needle, and what instructions import, each with the place that it speaks for. */
function proseFiles(
  review: Review,
  needles: readonly string[],
  mayName: (path: string) => boolean,
): Map<string, Placed> {
  const { head, toolbox } = review;
  const candidates = new Set(review.candidates(toolbox.kinds.filter(PROSE_KINDS)));
  const importsOtherText = (path: string): boolean =>
    (head.text(path).match(/(?<=@)[\w./-]*\w/g) ?? [])
      .map((written) => resolvePath(parentOf(path), written))
      .some((target) => !candidates.has(target) && head.entry(target));
  const importers = new Set(review.containing([...candidates], ['@']).filter(importsOtherText));
  const places = new Map<string, Placed>();
  for (const path of distinct([...review.containing([...candidates], needles).filter(mayName), ...importers])) {
    const place = head.placeOf(path);
    if (!place || testInputAround(place.root) !== undefined) continue;
    places.set(path, place);
    review.attempt(path, () => {
      for (const { id } of importers.has(path) ? review.readersOf(place) : []) {
        const imported = contextAtStart(id, place.root, head.workspace).files.filter((one) => one.importedBy);
        for (const { file, folder } of imported)
          if (!head.placeOf(file) && folder === place.root) places.set(file, place);
      }
    });
  }
  return places;
}

/** Whatever may be a path: a word with a slash or an ending, or all of a code span. */
function pathsIn(text: string): { written: string; start: number }[] {
  const plain = text.replace(WINDOWS_SEPARATOR, '/').replace(VARIABLE, (variable) => ' '.repeat(variable.length));
  const all = PATHS()
    .flatMap((pattern) => [...plain.matchAll(pattern)])
    .flatMap(({ 0: word, index: start }) => {
      if (plain[start - 1] !== '`' && !/[./]./.test(word) && !word.endsWith('/')) return [];
      const path = word.length > 1024 ? '' : percentDecoded(word).replace(/^@|(?<=[^./])\.+$/g, '');
      const isCode = plain[start - 1] === '`' && plain[start + word.length] === '`';
      // What follows a wildcard or a stand-in is no path of its own.
      const isPart = /[*>}~\])]/.test(plain[start - 1] ?? '') && /^[/.]/.test(path);
      return (isCode || /\/|.\.\w|^\.\w/.test(path)) && !isPart
        ? { written: path.replace(/^\/|\/+$/g, ''), start }
        : [];
    });
  return all.sort((a, b) => a.start - b.start);
}
