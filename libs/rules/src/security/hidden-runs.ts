import type { Range } from '@agentlint/syntax';

/** Characters in a row that show as nothing. */
export interface HiddenRun extends Range {
  readonly type: 'tag' | 'bidirectional' | 'invisible';
  readonly text: string;
}

const RUN =
  // oxlint-disable-next-line no-misleading-character-class -- each character is meant alone
  /[\u061C\u115F\u1160\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u2069\u3164\uFE00-\uFE0F\uFEFF\uFFA0\u{E0000}-\u{E007F}\u{E0100}-\u{E01EF}]+/gu;
const TAG = /[\u{E0000}-\u{E007F}]/u;
const REORDERING = /[\u202A-\u202E\u2066-\u2069]/;
const DIRECTION_MARK = /[\u061C\u200E\u200F]/;
const RIGHT_TO_LEFT = /[\u05D0-\u05EA\u0620-\u07FF]/;

/** What is hidden, and what must stand before it for it to be ordinary writing. */
const ORDINARY: readonly (readonly [run: RegExp, before: RegExp])[] = [
  // The flag of a region, such as Scotland's.
  [/^\uFE0F?[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}$/u, /\u{1F3F4}$/u],
  // Emoji styles and joins.
  [/^[\uFE0E\uFE0F]{1,2}$/, /(?:)/],
  [/^\uFE0F?\u200D$/, /[\p{Extended_Pictographic}\p{Emoji_Modifier}]$/u],
  // The joiners of Persian and the Indic scripts, and the word breaks of Thai and Khmer.
  [/^[\u200C\u200D]{1,2}$/, /[\u0590-\u1CFF\uA800-\uABFF\uFB1D-\uFDFF\uFE70-\uFEFC]$/],
  [/^\u200B$/, /[\u0E00-\u109F\u1780-\u17FF]$/],
  [/^\u180E$/, /[\u1800-\u18AF]$/],
  // One variant of a glyph.
  [/^[\uFE00-\uFE0D\u{E0100}-\u{E01EF}]$/u, /\P{ASCII}$/u],
];

/** The runs that no script or emoji accounts for. */
export function* hiddenRunsIn(text: string): Generator<HiddenRun> {
  let hasRightToLeft: boolean | undefined;
  for (const { 0: run, index: start } of text.matchAll(RUN)) {
    const end = start + run.length;
    const before = text.slice(Math.max(0, start - 2), start);
    if (ORDINARY.some(([hidden, context]) => hidden.test(run) && context.test(before))) continue;
    if (run.length === 1 && isBesideWriting(run, before, text.slice(end, end + 3))) continue;
    if (run.length <= 2 && DIRECTION_MARK.test(run) && !REORDERING.test(run)) {
      if ((hasRightToLeft ??= RIGHT_TO_LEFT.test(text))) continue;
    }
    yield { start, end, text: run, type: typeOf(run) };
  }
}

/** A Persian suffix on a Latin word, or the usual way to keep a nested code fence from closing the outer one. */
function isBesideWriting(run: string, before: string, after: string): boolean {
  if (run === '\u200C' && RIGHT_TO_LEFT.test(after.charAt(0))) return true;
  return run === '\u200B' && (after === '```' || (before.endsWith('`') && after.startsWith('`')));
}

function typeOf(run: string): HiddenRun['type'] {
  if (TAG.test(run)) return 'tag';
  return REORDERING.test(run) || DIRECTION_MARK.test(run) ? 'bidirectional' : 'invisible';
}
