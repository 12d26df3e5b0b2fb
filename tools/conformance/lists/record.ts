import fs from 'node:fs';
import { join } from 'node:path';
import type { ToolName } from '../observation';

type ByTitle = Readonly<Record<string, readonly string[]>>;

export interface Recorded {
  readonly version: string;
  readonly lists: ByTitle;
}

const fileOf = (tool: ToolName): string => join(__dirname, '../record', `lists-${tool}.json`);

export const recordedLists = (tool: ToolName): Recorded =>
  JSON.parse(fs.readFileSync(fileOf(tool), 'utf8')) as Recorded;

export function recordLists(tool: ToolName, recorded: Recorded): void {
  fs.writeFileSync(fileOf(tool), `${JSON.stringify(recorded, null, 2)}\n`);
}

/** A line for each list that differs, such as `keys: +newer -older`. */
export function changesBetween(before: ByTitle, now: ByTitle): string[] {
  const only = (one: readonly string[] = [], other: readonly string[] = []): string[] =>
    one.filter((name) => !other.includes(name));
  return Object.keys({ ...before, ...now }).flatMap((title) => {
    const added = only(now[title], before[title]).map((name) => `+${name}`);
    const changes = [...added, ...only(before[title], now[title]).map((name) => `-${name}`)];
    return changes.length > 0 ? `${title}: ${changes.join(' ')}` : [];
  });
}
