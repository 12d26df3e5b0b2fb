import { lazy, type CodeInline, type LinkInline, type Range } from '@agentlint/syntax';

/** Stands for a code span or link, so that what it holds is not read as prose. */
const SPAN = '\uE000';
/** Stands where a line of a paragraph starts like a list item, which Markdown does not take for one at every depth. */
const ITEM = '\uE001';
const ITEM_START = /\n[ \t]*(?:[-*+] |\d+[.)] |(?=\*\*[^*\n]{1,60}(?::\*\*|\*\*:)))/g;
const DIRECTLY = String.raw`(?=[*_]{0,2}(?: (?:the|an?|use|run|file|folder|directory|script)){0,2} [*_]{0,2}${SPAN})`;

/** Each reaches to the end of its sentence. */
const SENTENCE_CUES = {
  illustration: String.raw`examples?|e\.g\b\.?|eg|such as|for instance|like(?=:| ${SPAN})|hypothetical\w*|imagine|suppose|upstream|(?:an)?other repo\w*`,
  history: String.raw`there is no|former(?:ly)?|previously|historical(?:ly)?|originally|used to|deprecated`,
  doubt: String.raw`(?:check|look|search|scan)(?:s|ing)? for|typical(?:ly)?|usually|(?:each|every) \w+ (?:has|needs|contains)|never|do(?:es)? not|do(?:es)?n['’]t|must not`,
};
/** Each reaches to the end of its clause. */
const CLAUSE_CUES = {
  making: String.raw`(?:re)?creat(?:e[sd]?|ing)|add(?:s|ed|ing)?${DIRECTLY}|writ(?:es?|ing|ten)|wrote|sav(?:e[sd]?|ing)|persist|(?:re)?generat(?:e[sd]?|ing)|output(?:s|ted|ting)?|produc(?:e[sd]|e|ing)|emit(?:s|ted)?|scaffold\w*`,
  adding: String.raw`add(?:s|ed|ing)?`,
  condition: 'if|unless|whether',
  rejection: String.raw`avoid\w*|instead of|rather than|branch(?:es|ed|ing)?|optional(?:ly)?|(?:not|no|new|old|legacy|(?:re)?moved?|renamed?|deleted?|replace[sd]?|from the old|(?:moved|extracted|split|ported|migrated) (?:out of|from)|(?:was|were|lived) (?:in|at|under))${DIRECTLY}`,
};
const LATER_CUES = String.raw`(?:if|when|where) (?:it |one |they |that |the file |this file )?(?:exists?|(?:is |are )?(?:present|available|missing|absent|needed))|would|(?:was|were|been|is|are|gets?|will be) (?:\w+ly |auto-)?(?:removed|deleted|renamed|moved|replaced|split|generated|created|written|gone|deprecated|optional|gitignored)|(?:do|does|did|will|may|might)(?: not|n['’]t)(?: yet)? (?:exist|work)|no longer|not yet|planned|gitignored|in (?:that|their|(?:the )?\w+-[\w-]+) repo(?:sitory)?`;
const READING_CUES = String.raw`run(?:s|ning)?|execut(?:e|es|ing)|read(?:s|ing)?|see|consult|refer|load|follow`;

const WORDS = { later: LATER_CUES, ...SENTENCE_CUES, ...CLAUSE_CUES, reading: READING_CUES };
const MARKS = {
  rejected: '❌|✗|🚫',
  sentenceEnd: String.raw`(?<!\bi\.e|\betc|\bvs)[.!?](?=[*_)"]{0,3} )|${ITEM}`,
  // A comma that only leads on to the next span ends no clause.
  clauseEnd: `;|,(?! (?:and |or )?${SPAN})`,
  aside: String.raw`(?<= )\(`,
  asideEnd: String.raw`\)`,
};

type TokenType = 'span' | keyof typeof WORDS | keyof typeof MARKS;

/**
 * By the number of their group, less one, so no pattern above may capture. Named groups would cost each match a table
 * of them all.
 */
const TOKEN_TYPES = ['span', ...Object.keys(WORDS), ...Object.keys(MARKS)] as TokenType[];
const groupsOf = (patterns: Readonly<Record<string, string>>): string => `(${Object.values(patterns).join(')|(')})`;

// It is for lower-cased text, since ignoring case makes it slow to compile.
// At each place the first alternative that fits wins.
const TOKEN = new RegExp(String.raw`(${SPAN})|\b(?:${groupsOf(WORDS)})(?![\w-])|${groupsOf(MARKS)}`, 'g');
/** V8 compiles a pattern twice, first to bytecode, unless the first text that it searches is long. */
const compiledToken = lazy(() => {
  SPAN.padStart(1000, '\0').search(TOKEN);
  return TOKEN;
});
const SENTENCE_CUE_NAMES = Object.keys(SENTENCE_CUES) as (keyof typeof SENTENCE_CUES)[];
const CLAUSE_CUE_NAMES = Object.keys(CLAUSE_CUES) as (keyof typeof CLAUSE_CUES)[];

const IN_THE_PAST = /^[*_]{0,2} (?:was|were|had|used to|became|deleted|removed)\b/;
/** What follows is how the thing is made, and so is there already. */
const MEANS = /\b(?:using|via|from|run|running)(?: the)? [*_]{0,2}$/i;
const MEANS_IF_RUNNABLE = /(?:\b(?:with|through|by)|[:—–→-][*_]{0,2}) [*_]{0,2}$|\($/i;
const RUNNABLE = /\s|^(?:\.\/)?(?:scripts?|bin)\/|\.sh$/;
/** A command that a file or another command starts runs in a folder of that one's choosing. */
const STARTED_BY_ANOTHER = new RegExp(`${SPAN} (?:starts|runs|calls|invokes|launches|spawns) $`);
/** What follows describes the span before it. */
const GLOSS = new RegExp(`${SPAN}[*_ ]{0,3}[—–:→-]`);
const NEAR = 20;

/**
 * `stated`: the sentence says that the thing is there. `denied`: it cites, creates or recalls it.
 * `hedged`: its words leave that open, and only the tree can tell.
 */
export type Certainty = 'stated' | 'hedged' | 'denied';

export interface SpanUse {
  certainty: Certainty;
  /** The sentence says to run, read or see it. */
  readonly used: boolean;
  /** It is given as an example, and not as the place where one can be seen. */
  readonly illustrates: boolean;
  /** Nothing but marks comes before it in its block. */
  readonly leads: boolean;
}

export interface Reading {
  /** One for each span. */
  readonly spanUses: readonly SpanUse[];
  /** For a block that ends in a colon: how far the doubt in its last sentence reaches into what it introduces. */
  readonly introduces?: 'illustrations' | 'doubts' | 'outputs';
}

/** The cues in force at one point of a sentence. */
interface Cues {
  readonly sentence?: keyof typeof SENTENCE_CUES;
  readonly clause?: keyof typeof CLAUSE_CUES;
  readonly used?: boolean;
  readonly illustrates?: boolean;
}

type Span = CodeInline | LinkInline;

/** Reads a block's sentences in one pass. */
export function readSentences(text: string, block: Range, spans: readonly Span[]): Reading {
  const prose = proseOf(text, block, spans);
  const firstGloss = prose.search(GLOSS);
  let isAfterLetter = false;
  const spanUses: SpanUse[] = [];
  const outsideAside: Cues[] = [];
  let [cues, introduced]: [Cues, Cues] = [{}, {}];
  let settled = 0;
  let afterSpan = 0;
  // This is the one letter that grows longer in lower case.
  const lowered = prose.replaceAll('İ', 'ı').toLowerCase();
  const pattern = compiledToken();
  // `matchAll` would copy the pattern, which at this size takes longer than the search.
  for (let match = pattern.exec(lowered); match; match = pattern.exec(lowered)) {
    const { index, 0: token } = match;
    const type = TOKEN_TYPES[match.indexOf(token, 1) - 1];
    if (type === 'span') {
      const [before, after] = [prose.slice(Math.max(0, index - NEAR), index), prose.slice(index + 1, index + NEAR)];
      isAfterLetter ||= hasLetter(prose.slice(afterSpan, index));
      afterSpan = index + 1;
      spanUses.push({
        certainty: IN_THE_PAST.test(after) ? 'denied' : certaintyOf(cues, before, spans[spanUses.length]),
        used: cues.used === true,
        illustrates: cues.illustrates === true,
        leads: !isAfterLetter && (firstGloss < 0 || index <= firstGloss),
      });
    } else if (type === 'later' || type === 'rejected') {
      for (const spanUse of spanUses.slice(settled)) spanUse.certainty = 'denied';
      settled = spanUses.length;
      const wide = type === 'rejected' || /^(?:do|no longer)/i.test(token);
      cues = wide ? { ...cues, sentence: 'history' } : { ...cues, clause: 'rejection' };
    } else if (type === 'sentenceEnd') {
      if (token === ITEM && /:[*_]{0,3} $/.test(prose.slice(Math.max(0, index - 5), index))) introduced = cues;
      [cues, settled, outsideAside.length] = [token === ITEM ? introduced : {}, spanUses.length, 0];
    } else if (type === 'aside') outsideAside.push(cues);
    else if (type === 'asideEnd') cues = outsideAside.pop() ?? cues;
    else cues = withCue(cues, type);
  }
  if (!/:[*_]{0,3}$/.test(prose.slice(-4))) return { spanUses };
  // An aside at the end, as in "Templates (examples):", speaks for the list too.
  if (cues.sentence === 'illustration' || /\(examples?\)\W{1,4}$/i.test(prose.slice(-NEAR)))
    return { spanUses, introduces: 'illustrations' };
  return { spanUses, introduces: cues.sentence ? 'doubts' : cues.clause ? 'outputs' : undefined };
}

/** The class of all letters takes long to compile, and most text does without it. */
function hasLetter(text: string): boolean {
  return /[A-Za-z]/.test(text) || (/[^\0-\x7F]/.test(text) && /\p{L}/u.test(text));
}

/** A weaker cue does not undo a stronger one. */
function withCue(cues: Cues, type: TokenType | undefined): Cues {
  if (type === 'clauseEnd') return { ...cues, clause: undefined };
  if (type === 'reading') return { ...cues, used: true, illustrates: false };
  const isWeak = (name: string): boolean => name === 'adding' || name === 'condition';
  const clause = CLAUSE_CUE_NAMES.find((name) => name === type);
  if (clause) return isWeak(clause) && cues.clause ? cues : { ...cues, clause };
  const sentence = SENTENCE_CUE_NAMES.find((name) => name === type || name === cues.sentence);
  return { ...cues, sentence, illustrates: cues.illustrates || type === 'illustration' };
}

function certaintyOf({ sentence, clause }: Cues, before: string, span: Span | undefined): Certainty {
  if (sentence === 'illustration' || sentence === 'history' || clause === 'rejection') return 'denied';
  if (span?.type === 'code' && /^(?:p?npm|yarn|bun) /.test(span.value) && STARTED_BY_ANOTHER.test(before))
    return 'denied';
  const isMeans =
    MEANS.test(before) || (span?.type === 'code' && RUNNABLE.test(span.value) && MEANS_IF_RUNNABLE.test(before));
  if (clause === 'making' && !isMeans) return 'denied';
  return sentence || (clause && !isMeans) ? 'hedged' : 'stated';
}

/** The block on one line. */
function proseOf(text: string, block: Range, spans: readonly Span[]): string {
  const between = [...spans, undefined].map((span, index) =>
    text.slice(spans[index - 1]?.end ?? block.start, span?.start ?? block.end).replace(/[\uE000\uE001]/g, ' '),
  );
  return between.join(SPAN).replace(ITEM_START, ` ${ITEM}`).replace(/\s+/g, ' ');
}
