import { isWithin, relativePath } from '../paths';

export const TEST_INPUT = 'in a folder of test input';

/** A skill may have such a name, and is then no test's. */
const FOLDER =
  /(?:^|\/)(?<!(?:^|\/)skills\/)_*(?:(?:test|e2e)[-_]?)?(?:fixtures?|test[-_]?data|snapshots(?=_))_*(?=\/|$)/gi;

/** The innermost folder of test input at or above this one. */
export function testInputAround(folder: string): string | undefined {
  const last = [...folder.matchAll(FOLDER)].at(-1);
  return last && folder.slice(0, last.index + last[0].length);
}

/** Whether a folder is test input to a run on `named`. Those at or above the named folder were asked for. */
export function isTestInput(folder: string, named: string): boolean {
  return isWithin(folder, named) && relativePath(named, folder).search(FOLDER) >= 0;
}
