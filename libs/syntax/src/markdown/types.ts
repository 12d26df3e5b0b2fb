import type { Range } from '../range';

export interface Markdown {
  /** The leaf blocks in order. Lists and block quotes show only in `inList` and `quoted`. */
  readonly blocks: readonly Block[];
  /** Where block quotes and lists first nest deeper than the limit. */
  readonly tooDeepAt?: number;
}

export interface Block extends Range {
  /** `code` is an indented code block, `cell` a table cell that is not empty, `definition` a link definition. */
  readonly type: 'heading' | 'paragraph' | 'cell' | 'fence' | 'code' | 'html' | 'definition';
  /** In a block quote. */
  readonly quoted: boolean;
  readonly inList: boolean;
  /** Of a heading. */
  readonly level?: number;
  /** The first word of a fence's info string, in lower case; empty if there is none. */
  readonly language?: string;
  /** The backticks or tildes that open a fence. */
  readonly marker?: string;
  /** The content line by line, without container prefixes, heading marks, fences or line ends. */
  readonly lines: readonly Range[];
  /** Scanned on first use. A definition has its one link, an HTML block its comments and text, code has none. */
  readonly inlines: readonly Inline[];
}

export type Inline = TextInline | CodeInline | LinkInline | AutolinkInline | HtmlInline | CommentInline;

/** Never spans lines. Emphasis marks, escapes and reference links are left in it as written. */
export interface TextInline extends Range {
  readonly type: 'text';
}

export interface CodeInline extends Range {
  readonly type: 'code';
  readonly value: string;
  readonly valueRange: Range;
}

/** Code spans, images and HTML in the label follow as inlines of their own; its text does not. */
export interface LinkInline extends Range {
  readonly type: 'link' | 'image';
  /** Unescaped, but not percent-decoded. */
  readonly destination: string;
  /** Without angle brackets. */
  readonly destinationRange: Range;
  /** Without square brackets. */
  readonly labelRange: Range;
}

export interface AutolinkInline extends Range {
  readonly type: 'autolink';
}

export interface HtmlInline extends Range {
  readonly type: 'html';
}

export interface CommentInline extends Range {
  readonly type: 'comment';
  /** Between `<!--` and `-->`, not trimmed; a line end and the indentation after it read as one LF. */
  readonly value: string;
}
