import { renameKey, type Problem, type SourceFile } from '@agentlint/engine';
import { componentOf } from '@agentlint/harness/markdown/components';
import { headerOf, isBlank } from '@agentlint/harness/markdown/header';
import { entryOf, nearestName, quote, type Entry } from '@agentlint/syntax';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { commentAfter } from './fields';

/** The unknown key that stands in for an expected one. */
export function misspeltAs(file: SourceFile, key: string): Entry | undefined {
  const { fields } = headerOf(file);
  if (!fields || entryOf(fields, key)) return undefined;
  const { keys } = componentOf(file);
  return fields.entries.findLast(
    (entry) =>
      !Object.hasOwn(keys, entry.key) &&
      nearestName(entry.key, [key]) === key &&
      entry.key[0]?.toLowerCase() === key[0],
  );
}

/** Whether readable frontmatter leaves the key out or blank. */
export function lacks(file: SourceFile, key: string): boolean {
  const { fields } = headerOf(file);
  return fields !== undefined && isBlank(fields, key) && !commentAfter(file, entryOf(fields, key));
}

/** The finding for a key that the file lacks, placed at the blank or misspelt key if there is one. */
export function lacking(
  file: SourceFile,
  key: string,
  effect: string,
  rest: Pick<Problem, 'help' | 'severity' | 'fix'>,
): Problem {
  const { fields, frontmatter } = headerOf(file);
  const { noun } = componentOf(file);
  const blank = entryOf(fields, key);
  const message = `the ${noun} has ${blank ? 'an empty' : 'no'} ${quote(key)}, so ${effect}`;
  const misspelt = misspeltAs(file, key);
  if (!fields || !misspelt)
    return { ...(blank?.keyRange ?? (fields ? frontmatter.opening : firstLineOf(file))), message, ...rest };
  const fix = renameKey(file, fields, misspelt, [key]);
  return { ...misspelt.keyRange, message, ...rest, help: `Did you mean ${quote(key)}?`, fix };
}
