import { isPlaceholder, looksRandom } from './randomness';
import type { Secret } from './types';

export const SHORTEST_PASSWORD = 12;
const SHORTEST_KEY = 16;

const VALUE = /[A-Za-z\d+/_][\w+/.~!@#%^*-]{11,}={0,2}/g;
/** `KEY=`, `"key": "`, `${KEY:-`, `?key=`, `--key ` and `"--key", "`, looking back from the value. */
const NAME_BEFORE =
  /(?<=([?&]?[\w.-]{1,60})\\?["'`]?[ \t]{0,20}(?::-|:=|=>|[:=])[ \t]{0,20}\\?["'`]?|(--[\w-]{1,60})(?:[ \t]{1,20}\\?["']?|["'],\s{0,80}["'])|\b(Bearer|Authorization["']?: ["']?[Tt]oken) )/y;
const SECRET_NAME =
  /(?:(?:api|access|secret|private|auth|license|master|encryption|signing|subscription|account|role|app)[_.-]?key|secret|token|credentials?|authorization|[_-]pat|^[?&]key|^bearer)$/i;
const PASSWORD_NAME = /(?:pass(?:word|wd|phrase)|[_-](?:pass|pwd))$/i;
const HARMLESS_NAME =
  /public|publishable|page|next|continuation|cursor|sync|csrf|xsrf|idempotency|example|sample|fake|mock|dummy/i;
/** A site's search key, in the form in which every browser sends it. */
const BROWSER_KEY = /^[?&]x-(?:algolia|typesense)-api-key$/i;
/** Publishable keys, the textbook UUIDs, chain addresses, paths, file names and property chains. */
const HARMLESS_VALUE =
  /^(?:pk[_.-]|phc_|550e8400-|123e4567-|0x[a-fA-F\d]{40}$|\/?(?:[a-z_.-]{2,}\/){2}|(?:[a-z_]+\.){2})|\.[a-z]{2,4}$/;
/** What tutorials make up: a short value that spells out what it is, and a JSON Web Token with a word for a signature. */
const MADE_UP_VALUE = /^(?=.{0,23}$).*(?:p[a4@]ss|s[e3]cr[e3]t)|^eyJ[\w-]+\.eyJ[\w-]+\.[\w-]{0,19}$/i;
/** What a database keeps in place of a password. */
const SALTED_HASH = /^[a-f\d]{16,64}:[a-f\d]{64}/;

/** The random-looking values in a word that are given to a key whose name says they are secret. */
export function assignedSecretsIn(text: string, word: string, offset: number): Secret[] {
  const secrets: Secret[] = [];
  for (let match = VALUE.exec(word); match; match = VALUE.exec(word)) {
    const start = offset + match.index;
    const before = text.charAt(start - 1);
    if (!/[\s"'`:=-]/.test(before) || /[([{<…]/.test(word.charAt(VALUE.lastIndex))) continue;
    if (SALTED_HASH.test(word.slice(match.index, match.index + 200))) continue;
    const name = nameBefore(text, start);
    const value = match[0].replace(/(?<!\.)\.$/, '');
    const label = name === undefined ? undefined : labelOf(name, value);
    if (label) secrets.push({ start, end: start + value.length, label });
  }
  return secrets;
}

/** A quoted password may hold characters that would end any other value. */
export function quotedPassword(text: string, word: string, start: number): Secret | undefined {
  if (!/["']/.test(text.charAt(start - 1)) || /^[$%!]|\$[{(]|[{<].{0,80}[>}]|:\/\/|\\/.test(word)) return undefined;
  if (SALTED_HASH.test(word)) return undefined;
  const name = nameBefore(text, start) ?? '';
  const label = PASSWORD_NAME.test(name) ? labelOf(name, word) : undefined;
  return label === undefined ? undefined : { start, end: start + word.length, label };
}

function nameBefore(text: string, start: number): string | undefined {
  NAME_BEFORE.lastIndex = start;
  const match = NAME_BEFORE.exec(text);
  return match?.[1] ?? match?.[2] ?? match?.[3];
}

export function namesSecret(name: string): boolean {
  return (PASSWORD_NAME.test(name) || SECRET_NAME.test(name)) && !HARMLESS_NAME.test(name);
}

export function labelOf(name: string, value: string): string | undefined {
  const isPassword = PASSWORD_NAME.test(name);
  if (!isPassword && (value.length < SHORTEST_KEY || !SECRET_NAME.test(name))) return undefined;
  if (BROWSER_KEY.test(name)) return undefined;
  if (HARMLESS_NAME.test(name) || HARMLESS_VALUE.test(value) || MADE_UP_VALUE.test(value) || !looksRandom(value))
    return undefined;
  if (isPassword) return 'a password';
  if (name === 'Bearer') return 'a bearer token';
  if (/key$/i.test(name)) return 'a secret key';
  return /token$/i.test(name) ? 'an access token' : 'a credential';
}

const URL_PASSWORD = /(:\/\/[^:/@]{0,100}:)([^/@]{8,200})@([\w.-]{1,200})/g;
const LOOPBACK = /^(?:localhost|127\.|0\.0\.0\.0)/;
const SAMPLE_HOST = /^[^.]*$|example|^host|your|\.(?:test|local|invalid)$/;

export function urlPasswordsIn(word: string, offset: number): Secret[] {
  return [...word.matchAll(URL_PASSWORD)].flatMap(({ 1: head = '', 2: password = '', 3: host = '', index }) => {
    if (/^[$%]|[{}<>[\]()]|p[a4@]ss|s[e3]cr[e3]t|token|hunter2/i.test(password) || LOOPBACK.test(host)) return [];
    const isChosen =
      /\d/.test(password) && /[a-z]/i.test(password) && !isPlaceholder(password) && !SAMPLE_HOST.test(host);
    if (!isChosen && !(password.length >= SHORTEST_PASSWORD && looksRandom(password))) return [];
    const start = offset + index + head.length;
    return [{ start, end: start + password.length, label: 'a password in a URL' }];
  });
}
