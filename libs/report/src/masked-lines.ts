import type { Finding } from '@agentlint/engine';
import type { FormatOptions } from './options';

type SourceLine = NonNullable<FormatOptions['sourceLine']>;

const QUOTED = /(?<!\w)'([^']+?)…?'(?!\w)/g;
const MASK = '*'.repeat(8);

/**
 * A line can repeat a secret that only another file shows to be one. The finding's message has it masked, so what that
 * quotes is laid over the marked text.
 */
export function maskedAsIn(findings: readonly Finding[], sourceLine: SourceLine): SourceLine {
  const masking = new Map<string, Finding[]>();
  for (const finding of findings.filter(({ message }) => message.includes(MASK))) {
    const place = `${finding.line} ${finding.file}`;
    masking.set(place, [...(masking.get(place) ?? []), finding]);
  }
  return (file, line) => {
    const source = sourceLine(file, line);
    return source && (masking.get(`${line} ${file}`) ?? []).reduce(withQuotesOf, source);
  };
}

function withQuotesOf(source: string, { message, column }: Finding): string {
  let rest = source.slice(column - 1);
  for (const [, quoted = ''] of message.matchAll(QUOTED)) {
    if (!quoted.includes(MASK)) continue;
    const pattern = quoted.replace(/[^\w*]/g, (unit) => `\\${unit}`).replaceAll('*', '\\S');
    rest = rest.replace(new RegExp(pattern), () => quoted);
  }
  return source.slice(0, column - 1) + rest;
}
