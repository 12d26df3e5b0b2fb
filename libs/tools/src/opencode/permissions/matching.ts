// How OpenCode 1.19.5 compares one rule with one call. Of the rules whose tool and pattern match, the last decides.
import { coversWildcards, matchesWildcards, withBareForm } from '@agentlint/harness/permissions/wildcards';

const withSlashes = (text: string): string => text.replaceAll('\\', '/');

/** `text` is a tool's name, one simple command, or a path from the repository's root. `*` also matches a slash. */
export function matches(pattern: string, text: string): boolean {
  return withBareForm(withSlashes(pattern)).some((form) => matchesWildcards(form, withSlashes(text), '?'));
}

/** Whether `outer` surely matches all that `inner` does. */
export function covers(outer: string, inner: string): boolean {
  return coversWildcards(withBareForm(outer), withBareForm(inner), '?');
}
