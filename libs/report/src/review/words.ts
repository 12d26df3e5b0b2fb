import { groupBy } from '@agentlint/engine';
import { counted, figure } from '@agentlint/syntax';
import type { Change, Reviewed, ReviewOptions, Tokens } from './types';

export const NO_CHANGE = 'No change to what agents are told or may do.';

export const signed = (count: number): string => `${count < 0 ? '-' : '+'}${figure(Math.abs(count))}`;

export const addedBy = ({ before, after }: Tokens): number => after - before;

/** As `2 widened, 1 changed, up to +1,200 tokens`. Empty where nothing changes. */
export function totalsOf({ changes, tokens }: Reviewed): string {
  const counts = [...groupBy(changes, ({ effect }) => effect)].map(
    ([effect, all]) => `${figure(all.length)} ${effect}`,
  );
  const [largest, ...others] = tokenGroups(tokens);
  const varies = largest && addedBy(largest) > 0 && others.some((one) => addedBy(one) !== addedBy(largest));
  const added = largest ? `${varies ? 'up to ' : ''}${signed(addedBy(largest))} tokens` : [];
  return counts.concat(added).join(', ');
}

export const namesOf = (platforms: readonly string[], { names }: ReviewOptions): string =>
  platforms.map((id) => names[id] ?? id).join(', ');

/** The tools that a change concerns, and how far it reaches. */
export function reachOf({ platforms, directories }: Change, options: ReviewOptions): string {
  const tools = namesOf(platforms, options) || 'linting';
  return directories.length > 1 ? `${tools} in ${counted(directories.length, 'folder')}` : tools;
}

interface TokenGroup extends Tokens {
  /** The tools with the same figures. */
  readonly platforms: readonly string[];
  /** How many folders there are besides `directory`. */
  readonly others: number;
}

/** The folders in which a tool's prompt changes by about the same, under the first of them. The largest gain comes first. */
export function tokenGroups(tokens: readonly Tokens[]): TokenGroup[] {
  const groups: (Tokens & { others: number })[] = [];
  for (const one of tokens) {
    // Rounding to whole tokens moves the same bytes by one.
    const same = groups.find(
      (group) => group.platform === one.platform && Math.abs(addedBy(group) - addedBy(one)) <= 1,
    );
    if (same) same.others++;
    else groups.push({ ...one, others: 0 });
  }
  const alike = groupBy(groups, ({ directory, before, after, others }) =>
    JSON.stringify([directory, before, after, others]),
  );
  return [...alike.values()]
    .map((same) => ({ ...(same[0] as (typeof groups)[number]), platforms: same.map(({ platform }) => platform) }))
    .sort((a, b) => addedBy(b) - addedBy(a));
}
