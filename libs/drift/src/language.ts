import type { SourceFile } from '@agentlint/engine';
import { lazy } from '@agentlint/syntax';
import { mentionsOf } from './mentions';

const SAMPLE = 20_000;
const CODE = /```[^]*?```|`[^`\n]*`/g;
const ENGLISH_WORD = /\b(?:the|and|with|for|of|to|is|are|this|when|from|in)\b/gi;
/** Another script, or a short word of a common language in the Latin one. */
const OTHER_WORD = lazy(
  () =>
    /(?:(?![\p{Script=Latin}])\p{L}){2,6}|(?<!\p{L})(?:de|que|para|los|las|con|em|não|uma|les|des|pour|und|der|die|für|il|per|và|của|dan|yang|się|och)(?!\p{L})/giu,
);

/** Whether the file's sentences can be read for what they say of a path. */
export function isEnglish(file: SourceFile): boolean {
  const prose = mentionsOf(file).text.slice(0, SAMPLE).replace(CODE, ' ');
  const count = (pattern: RegExp): number => prose.match(pattern)?.length ?? 0;
  return count(ENGLISH_WORD) >= count(OTHER_WORD());
}
