import type { Problem } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { lastUpdatedOf, type Header } from '../header';
import type { FieldType } from '../schema';
import type { HeaderLink } from '../targets';

/** A finding for each link of that type whose target was updated after this document. */
export function newerTargets(
  header: Header | undefined,
  links: readonly HeaderLink[],
  type: FieldType,
  role: string,
): Problem[] {
  const own = lastUpdatedOf(header)?.value;
  return links
    .filter((link) => link.type === type && own !== undefined && link.updated !== undefined && link.updated > own)
    .map((link) => ({
      ...rangeOf(link),
      message: `the ${role} ${quote(link.destination)} (${link.updated}) is newer than this document (${own})`,
    }));
}
