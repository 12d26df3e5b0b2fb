import { quote, type Range } from '@agentlint/syntax';
import type { FileSettings } from '../config/file-settings';
import { helpForUnknownRule } from '../config/rule-settings';
import { isNamed, type Problem, type RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';

const DIRECTIVE = /^\s*agentlint-(disable-next-line|disable-file|disable|enable)(?=\s|$)/;
const YAML_COMMENT = /^[ \t]*#([ \t]*agentlint-.*)$/gm;

/** One name of one comment. Without a name it covers every rule. */
interface Suppression {
  readonly comment: Range;
  readonly name: string | undefined;
  readonly firstLine: number;
  readonly lastLine: number;
  /** Where an `enable` comment ended it, for all rules or for those of one name. */
  readonly endings: { readonly name: string | undefined; readonly line: number }[];
  used: boolean;
  /** A locked rule whose finding it would have hidden. */
  barred?: string;
}

/** The suppression comments of one Markdown file. */
export class Suppressions {
  private readonly byLine = new Map<number, Suppression[]>();
  private readonly ranged: Suppression[] = [];

  /** Undefined for the usual file, which has none. */
  static of(file: SourceFile, settings: FileSettings): Suppressions | undefined {
    return file.syntax === 'markdown' && file.text.includes('-disable') ? new Suppressions(file, settings) : undefined;
  }

  private constructor(
    private readonly file: SourceFile,
    private readonly settings: FileSettings,
  ) {
    for (const { directive, name, comment } of suppressionsIn(file)) this.add(directive, name, comment);
  }

  covers(rule: RuleInfo, offset: number): boolean {
    const { line } = this.file.lines.positionOf(offset);
    const names = (name: string | undefined): boolean => name === undefined || isNamed(rule, name);
    const covering = [...(this.byLine.get(line) ?? []), ...this.ranged].findLast(
      ({ name, firstLine, lastLine, endings }) =>
        line >= firstLine &&
        line <= lastLine &&
        names(name) &&
        !endings.some((end) => end.line <= line && names(end.name)),
    );
    if (!covering) return false;
    if (this.settings.lockOn(rule)) {
      covering.barred = rule.id;
      return false;
    }
    covering.used = true;
    return true;
  }

  /** `judged` says whether this run would have shown a rule's findings. */
  unused(rules: readonly RuleInfo[], judged: (rule: RuleInfo) => boolean): Problem[] {
    return [...this.byLine.values(), this.ranged].flat().flatMap(({ comment, name, used, barred }) => {
      const named = rules.filter((rule) => name === undefined || isNamed(rule, name));
      if (used || !named.every(judged)) return [];
      if (name !== undefined && named.length === 0) {
        return [{ ...comment, message: `unknown rule ${quote(name)}`, help: helpForUnknownRule(name, rules) }];
      }
      if (barred) {
        const help = "Remove it. An exception goes under 'suppress' in the config that locks the rule.";
        return [{ ...comment, message: `${quote(barred)} is locked, so no comment suppresses it`, help }];
      }
      const what = name === undefined ? 'nothing' : `no finding of ${quote(name)}`;
      return [{ ...comment, message: `this comment suppresses ${what}`, help: 'Remove it.' }];
    });
  }

  private add(directive: string | undefined, name: string | undefined, comment: Range): void {
    const { line } = this.file.lines.positionOf(comment.end);
    const covering = (firstLine: number, lastLine: number): Suppression => ({
      comment,
      name,
      firstLine,
      lastLine,
      endings: [],
      used: false,
    });
    if (directive === 'enable') {
      for (const open of this.ranged)
        if (open.firstLine > 0 && !open.endings.some((end) => end.name === name)) open.endings.push({ name, line });
    } else if (directive === 'disable-next-line') {
      // Formatters put a blank line after a comment.
      const rest = /\S/g;
      rest.lastIndex = this.file.lines.rangeOfLine(line).end;
      const next = this.file.lines.positionOf(rest.exec(this.file.text)?.index ?? this.file.text.length).line;
      this.byLine.set(next, [...(this.byLine.get(next) ?? []), covering(next, next)]);
    } else {
      this.ranged.push(covering(directive === 'disable-file' ? 0 : line, Infinity));
    }
  }
}

/** What a comment suppresses, and how far. Without a name it is every rule. */
export interface Directive {
  readonly directive: string;
  readonly name: string | undefined;
  readonly comment: Range;
}

/** One for each name of each comment, `enable` included. */
export function suppressionsIn(file: SourceFile): Directive[] {
  if (file.syntax !== 'markdown' || !file.text.includes('-disable')) return [];
  return [...commentsOf(file)].flatMap(({ text, ...comment }) => {
    const [matched, directive = ''] = DIRECTIVE.exec(text) ?? [];
    if (matched === undefined) return [];
    const [listed = ''] = text.slice(matched.length).split(/\s--(?:\s|$)/, 1);
    const names = listed.split(/[\s,]+/).filter(Boolean);
    return (names.length > 0 ? names : [undefined]).map((name) => ({ directive, name, comment }));
  });
}

/** HTML comments outside code, and `#` comments in the frontmatter. */
function* commentsOf(file: SourceFile): Generator<Range & { text: string }> {
  if (file.dialect) {
    const { content } = file.frontmatter;
    for (const { 0: whole, 1: text = '', index } of file.text
      .slice(content.start, content.end)
      .matchAll(YAML_COMMENT)) {
      yield { start: content.start + index, end: content.start + index + whole.length, text };
    }
  }
  for (const block of file.markdown.blocks) {
    if (block.type === 'fence' || block.type === 'code') continue;
    for (const inline of block.inlines) {
      if (inline.type === 'comment') yield { start: inline.start, end: inline.end, text: inline.value };
    }
  }
}
