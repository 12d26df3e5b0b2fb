import type { SourceFile } from '@agentlint/engine';
import type { ImportDialect } from '@agentlint/harness/imports/dialects';
import { mayMention, type Mention } from '@agentlint/harness/imports/mentions';

export const IMPORTS: ImportDialect = {
  kind: 'gemini-md',
  hops: 5,
  mentionsIn: mentionsOutsideBackticks,
  lintedItself: /(?:^|\/)GEMINI\.md$/,
  refuses: ['home'],
  marksFailures: true,
};

/** Looks everywhere but between matching runs of backticks. It includes `@~/x`, which Gemini leaves as text. */
function mentionsOutsideBackticks({ text }: SourceFile): Mention[] {
  if (!mayMention(text)) return [];
  const mentions: Mention[] = [];
  const next = /`+|(?<=^|[ \t\r\n])@(?=([./A-Za-z][^ \t\r\n]*|~\/[^ \t\r\n]*))/g;
  let shortestUnmatched = Infinity;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    const { 0: mark, 1: written, index } = match;
    if (written !== undefined) {
      mentions.push({ start: index, end: index + 1 + written.length, written });
    } else if (mark.length < shortestUnmatched) {
      const close = text.indexOf(mark, next.lastIndex);
      if (close < 0) shortestUnmatched = mark.length;
      else next.lastIndex = close + mark.length;
    }
  }
  return mentions;
}
