// Text from users' files must stay text: it may not steer a terminal, reorder what is shown, or address a CI runner.

/** Controls, line separators, bidirectional and tag characters, lone surrogates, and what XML cannot hold. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\uFEFF\uFFFE\uFFFF\u{E0000}-\u{E007F}]/gu;
/** GitHub Actions and Azure Pipelines obey `##[…]` and `##vso[…]` anywhere in a line. */
const RUNNER_COMMAND = /#(?=#(?:vso)?\[)/g;
/** GitHub Actions obeys a line that starts with `::`, however indented. */
const RUNNER_LINE = /^(\s*):(?=:)/;
const MAYBE_UNSAFE = /[^ -~]|##/;
const XML_ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const SHORT_FORMS: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

const codeUnits = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

function spelledOut(character: string): string {
  if (character.length > 1) return `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return SHORT_FORMS[character] ?? codeUnits(character);
}

/** The text on one line, with every character that could act spelled out as an escape. */
export function plain(text: string): string {
  return MAYBE_UNSAFE.test(text) ? text.replace(UNSAFE, spelledOut).replace(RUNNER_COMMAND, codeUnits) : text;
}

/** As `plain`, for text that starts a line. */
export function plainLine(text: string): string {
  return plain(text).replace(RUNNER_LINE, (_, indent: string) => indent + codeUnits(':'));
}

/** Indented JSON that parses to the same value and is safe to print. */
export function formatJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replace(/[^\n -~]+/g, (run) => run.replace(UNSAFE, codeUnits));
  return `${json.includes('##') ? json.replace(RUNNER_COMMAND, codeUnits) : json}\n`;
}

export function xml(text: string): string {
  return plainLine(text).replace(/[&<>"]/g, (character) => XML_ENTITIES[character] ?? character);
}
