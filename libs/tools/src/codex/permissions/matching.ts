// How Codex 0.177.3 compares one prefix_rule with one command. Of the rules that match, the strictest decides.
import type { Decision } from '@agentlint/harness/model/types';

type Words = readonly (readonly string[])[];

export const STRICTNESS: Readonly<Record<Decision, number>> = { allow: 0, ask: 1, deny: 2 };

/** A program that is given by its absolute path also goes by its name, unless host_executable lists other paths. */
export function matchesPrefix(words: Words, argv: readonly string[]): boolean {
  const name = argv[0]?.replace(/^(?:[a-z]:|~)?[/\\](?:.*[/\\])?/i, '') ?? '';
  return words.every((choices, at) => choices.includes(argv[at] ?? '\0') || (at === 0 && choices.includes(name)));
}

export function coversPrefix(outer: Words, inner: Words): boolean {
  return outer.every((choices, at) => inner[at]?.every((word) => choices.includes(word)));
}
