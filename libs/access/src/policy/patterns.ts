// The globs of `servers` and `hooks`. What they match is no path, so a `*` goes on over slashes.
import { matchesWildcards } from '@agentlint/harness/permissions/wildcards';

const ADDRESS_PATTERN = /^([a-z*]+):\/\/([^/]*)(.*)$/i;
const VARIABLE = /[${}%]/;

export const isAddress = (text: string): boolean => /^(?:http|ws)s?:\/\//i.test(text);

/** The host is matched alone, as a client reads it, so that nothing in a path or a user name can pass for it. */
export function matchesAddress(address: string, pattern: string): boolean {
  if (address === pattern || /^\*+$/.test(pattern)) return true;
  const [, scheme = '', host = '', path = ''] = ADDRESS_PATTERN.exec(pattern) ?? [];
  const [, , authority = ''] = ADDRESS_PATTERN.exec(address) ?? [];
  if (!URL.canParse(address) || VARIABLE.test(authority)) return false;
  const url = new URL(address);
  const usualPort = /^(?:https|wss):$/.test(url.protocol) ? '443' : '80';
  const paths = [url.pathname, url.pathname + url.search, url.pathname.replace(/\/$/, ''), `${url.pathname}/`];
  return (
    matchesWildcards(`${scheme.toLowerCase()}:`, url.protocol) &&
    [url.host, `${url.hostname}:${url.port || usualPort}`].some((one) => matchesWildcards(host.toLowerCase(), one)) &&
    ((path === '' && host.endsWith('*')) || paths.some((one) => matchesWildcards(path, one)))
  );
}

/** A pattern with a space is about the whole line, and one without about the program. */
export function matchesCommand(argv: readonly string[], pattern: string): boolean {
  const line = argv.join(' ');
  if (line === pattern) return true;
  const isWholeLine = /\s/.test(pattern);
  const text = isWholeLine ? line : (argv[0] ?? '');
  if (/(?:^|[\s/\\])\.\.[/\\]/.test(text) && !/^\*+$/.test(pattern)) return text === pattern;
  return matchesWildcards(pattern, text) || (isWholeLine && matchesWildcards(pattern, `${text} `));
}
