import type { Secret } from './types';

const BEGIN = /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/g;
/** Base64 in lines that may be indented, quoted or escaped, after headers such as `Proc-Type: 4,ENCRYPTED`. */
const BODY = /[\w+/=\s\\"',:>#.]*(?:(?<=Proc|DEK|AES|DES|EDE3|128|192|256)-[\w+/=\s\\"',:>#.]*){0,5}/y;
const END = /-----END [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/y;
const BASE64_LINE = /[A-Za-z\d+/]{40,8192}={0,2}/g;
/** The shortest keys, for Ed25519, take one full line. */
const SHORTEST_BODY = 64;

export function privateKeysIn(text: string): Secret[] {
  if (!text.includes('PRIVATE KEY')) return [];
  return [...text.matchAll(BEGIN)].flatMap(({ 0: header, index: start }) => {
    const bodyStart = start + header.length;
    BODY.lastIndex = bodyStart;
    const body = BODY.exec(text)?.[0] ?? '';
    END.lastIndex = bodyStart + body.length;
    const isClosed = END.test(text);
    const lines = [...body.matchAll(BASE64_LINE)];
    const last = lines.at(-1);
    const encoded = lines.map(([line]) => line).join('');
    if (!last || encoded.length < SHORTEST_BODY || new Set(encoded).size < 20) return [];
    if (isClosed ? body.includes('...') : lines.length < 2) return [];
    return [{ start, end: isClosed ? END.lastIndex : bodyStart + last.index + last[0].length, label: 'a private key' }];
  });
}
