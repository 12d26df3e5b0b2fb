import type { Problem } from '@agentlint/engine';
import { lastUpdatedOf, type Header } from '@agentlint/platforms/packs/headers/header';
import type { FieldType } from '@agentlint/platforms/packs/headers/schema';
import type { HeaderLink } from '@agentlint/platforms/packs/headers/targets';
import { quote, rangeOf } from '@agentlint/syntax';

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
