import type { CodeInline, Range } from '@agentlint/syntax';

const ILLUSTRATION = String.raw`examples?|e\.g\b\.?|eg|such as|for instance|like(?=:| \uE000)|hypothetical\w*|imagine|suppose|upstream|(?:an)?other repo\w*`;
const SENTENCE_CUES = String.raw`${ILLUSTRATION}|typical(?:ly)?|usually|never|do(?:es)? not|do(?:es)?n['’]t|must not|no longer|there is no|formerly|previously|used to|deprecated`;
const CLAUSE_CUES = String.raw`(?:re)?creat(?:e[sd]?|ing)|add(?:s|ed|ing)?|writ(?:es?|ing|ten)|wrote|sav(?:e[sd]?|ing)|(?:re)?generat(?:e[sd]?|ing)|output(?:s|ted|ting)?|produc(?:e[sd]|e|ing)|emit(?:s|ted)?|scaffold\w*|if|unless|whether|avoid\w*|instead of|rather than|branch(?:es|ed|ing)?|optional(?:ly)?|(?:not|no|new|old|(?:re)?moved?|renamed?|deleted?|replace[sd]?|from the old)(?=[*_]{0,2}(?: (?:the|an?|use|run|file|folder|directory|script)){0,2} \uE000)`;
const LATER_CUES = String.raw`(?:if|when|where) (?:it |one |they |that |the file |this file )?(?:exists?|(?:is |are )?(?:present|available|missing|absent|needed))|would|(?:was|were|been|is|are|gets?|will be) (?:\w+ly |auto-)?(?:removed|deleted|renamed|moved|replaced|generated|created|written|gone|deprecated|optional|gitignored)|(?:do|does|did|will|may|might)(?: not|n['’]t)(?: yet)? (?:exist|work)|no longer|not yet|planned|gitignored`;
const READING_CUES = String.raw`run(?:s|ning)?|execut(?:e|es|ing)|read(?:s|ing)?|see|consult|refer|load|follow`;

/** Stands for a code span, so that what the span holds is not read as prose. */
const SPAN = '\uE000';

// At each place the first alternative that fits wins. A comma that only leads on to the next span ends no clause.
const TOKEN = new RegExp(
  [
    `(?<span>${SPAN})`,
    String.raw`\b(?:(?<later>${LATER_CUES})|(?<sentenceCue>${SENTENCE_CUES})|(?<clauseCue>${CLAUSE_CUES})|(?<reading>${READING_CUES}))(?![\w-])`,
    '(?<rejected>❌|✗|🚫)',
    String.raw`(?<sentenceEnd>(?<!\bi\.e|\betc|\bvs)[.!?](?=[*_)"]{0,3} ))`,
    `(?<clauseEnd>;|,(?! (?:and |or )?${SPAN}))`,
  ].join('|'),
  'gi',
);
const ILLUSTRATES = new RegExp(String.raw`\b(?:${ILLUSTRATION})(?![\w-])`, 'i');

export interface SpanUse {
  /** The sentence states that the thing is there, rather than citing, forbidding or creating it. */
  asserted: boolean;
  /** The sentence says to run, read or see it. */
  readonly used: boolean;
  /** Nothing but marks comes before it in its block. */
  readonly leads: boolean;
}

export interface Reading {
  /** One for each span. */
  readonly spanUses: readonly SpanUse[];
  /** For a block that ends in a colon: how far the doubt in its last sentence reaches into what it introduces. */
  readonly introduces?: 'illustrations' | 'doubts' | 'outputs';
}

/** Reads a block's sentences in one pass. */
export function readSentences(text: string, block: Range, spans: readonly CodeInline[]): Reading {
  const prose = proseOf(text, block, spans);
  const firstLetter = prose.search(/\p{L}/u);
  const spanUses: SpanUse[] = [];
  let [sentenceStart, settled] = [0, 0];
  let [sentenceCue, clauseCue, used] = [false, false, false];
  // `matchAll` would copy the pattern, which at this size takes longer than the search.
  for (let match = TOKEN.exec(prose); match; match = TOKEN.exec(prose)) {
    const { groups = {}, index, 0: token } = match;
    if (groups.span)
      spanUses.push({ asserted: !sentenceCue && !clauseCue, used, leads: firstLetter < 0 || index < firstLetter });
    else if (groups.later || groups.rejected) {
      for (const spanUse of spanUses.slice(settled)) spanUse.asserted = false;
      settled = spanUses.length;
      if (groups.rejected || /^(?:do|no longer)/i.test(token)) sentenceCue = true;
      else clauseCue = true;
    } else if (groups.sentenceCue) sentenceCue = true;
    else if (groups.clauseCue) clauseCue = true;
    else if (groups.reading) used = true;
    else if (groups.clauseEnd) clauseCue = false;
    else [sentenceCue, clauseCue, used, sentenceStart, settled] = [false, false, false, index, spanUses.length];
  }
  if (!/:[*_]{0,3}$/.test(prose.slice(-4))) return { spanUses };
  if (ILLUSTRATES.test(prose.slice(sentenceStart))) return { spanUses, introduces: 'illustrations' };
  return { spanUses, introduces: sentenceCue ? 'doubts' : clauseCue ? 'outputs' : undefined };
}

/** The block on one line. */
function proseOf(text: string, block: Range, spans: readonly CodeInline[]): string {
  const between = [...spans, undefined].map((span, index) =>
    text.slice(spans[index - 1]?.end ?? block.start, span?.start ?? block.end).replaceAll(SPAN, ' '),
  );
  return between.join(SPAN).replace(/\s+/g, ' ');
}
