import type { Reference } from '@agentlint/engine';
import { daysBetween, isDate } from '@agentlint/syntax';
import { fieldOf, type FieldText } from '../fields';
import { isActive } from './note';
import { notesSettings } from './settings';

const DATE = /(?<!\d)\d{4}-\d\d-\d\d(?!\d)/g;

function newestDateIn(text: string): FieldText | undefined {
  let newest: FieldText | undefined;
  for (const { 0: value, index: start } of text.matchAll(DATE)) {
    if (value > (newest?.value ?? '') && isDate(value)) newest = { value, start, end: start + value.length };
  }
  return newest;
}

/** The newest date of an active note that has gone stale, or `undated` for one whose age cannot be told. */
export const staleDate: Reference<FieldText | 'undated' | undefined> = ({ file, workspace, config }) => {
  const settings = notesSettings(config);
  if (!settings.checks.staleness || !isActive(file, settings)) return undefined;
  const reviewed = newestDateIn(fieldOf(file, 'reviewed')?.value ?? '');
  if (reviewed && settings.reviewed_days === undefined) return undefined;
  const newest = newestDateIn(file.text);
  if (!newest) return 'undated';

  // The result hangs on the verdict alone, so a cached one lasts until the day on which a note turns stale.
  return workspace.dependOnValue(`stale:${file.path}`, () => {
    const today = workspace.today();
    if (reviewed && daysBetween(reviewed.value, today) <= (settings.reviewed_days ?? 0)) return undefined;
    return daysBetween(newest.value, today) > settings.stale_days ? newest : undefined;
  });
};
