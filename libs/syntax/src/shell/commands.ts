import { MAX_NESTING, nestingError, NodeCounter } from '../limits';
import type { ShellBranch, ShellCommand, ShellRedirection, ShellWord } from './types';
import { WordReader } from './words';

const SPACE = /[ \t\r]+|\\\r?\n|#[^\n]*/y;
const OPERATOR = /&&|\|\||\|&?|;;&?|;&?|&(?!>)/y;
const REDIRECTION = /\d{0,3}(?:<<<|<<-?|<[>&]|>[>&|]|[<>](?!\())|&>>?/y;
const OPERATOR_STARTS = new Set('\n&|;()<>0123456789');
const KEYWORD =
  /(?:if|then|elif|else|fi|while|until|for|select|do|done|case|esac|function|time(?: -p)?|[{}!])(?=[\s;&|()<>`]|$)/y;
const ASSIGNMENT = /[A-Za-z_]\w*\+?=/y;
const EMPTY_PARENTHESES = /\([ \t]*\)/y;

interface Draft extends ShellCommand {
  end: number;
  readonly assignments: ShellWord[];
  readonly words: ShellWord[];
  readonly redirections: ShellRedirection[];
}

/** The state of one script or substitution. */
interface Scope {
  readonly parent?: ShellCommand;
  readonly outerDepth: number;
  readonly outerConditional: boolean;
  joinedBy: ShellCommand['joinedBy'];
  subshells: number;
  groups: number;
  compounds: number;
  cases: number;
  command?: Draft;
  branch?: ShellBranch;
  /** For each open compound, the branch that holds its head. */
  readonly heads: { readonly before?: ShellBranch; readonly head?: ShellBranch }[];
  /** Words that are no command: the head of a loop or function, the subject of `case`, or its patterns. */
  skipping?: 'head' | 'name' | 'subject' | 'pattern';
}

/**
 * The simple commands of a POSIX or Bash command line or script, in order. Reads on past mistakes, and throws only a
 * `LimitError`, without an offset. Sources whose commands are kept together share a `counter`.
 */
export function parseShell(source: string, counter = new NodeCounter('shell code')): ShellCommand[] {
  return new CommandReader(source, counter).readAll();
}

class CommandReader extends WordReader {
  private readonly commands: ShellCommand[] = [];
  private heredocs: string[] = [];
  private scope = newScope(0, false);
  private substitutions = 0;

  readAll(): ShellCommand[] {
    this.readUntil(undefined);
    return this.commands.filter(({ words, assignments }) => words.length + assignments.length > 0);
  }

  protected readNested(closer: ')' | '`'): void {
    if (this.substitutions >= MAX_NESTING) throw nestingError(0);
    const outer = this.scope;
    this.scope = newScope(depthOf(outer) + 1, isConditional(outer), outer.command);
    this.scope.branch = outer.branch;
    this.substitutions++;
    this.readUntil(closer);
    this.substitutions--;
    this.scope = outer;
  }

  private readUntil(closer: ')' | '`' | undefined): void {
    const { scope } = this;
    for (;;) {
      while (this.take(SPACE));
      const closes = closer === '`' || (scope.subshells === 0 && scope.skipping !== 'pattern');
      if (this.at >= this.source.length || (closer && closes && this.sees(closer))) return;
      const isOperator =
        OPERATOR_STARTS.has(this.source.charAt(this.at)) &&
        (this.readSeparator() || this.readParenthesis() || this.readRedirection());
      if (!isOperator && !this.readKeyword()) this.readCommandWord();
    }
  }

  private readSeparator(): boolean {
    const { scope } = this;
    const operator = this.take(/\n/y) ?? this.take(OPERATOR);
    if (operator === undefined) return false;
    const ended = scope.command !== undefined;
    scope.command = undefined;
    if (scope.skipping === 'head') scope.skipping = undefined;
    if (operator === '\n') {
      this.skipHeredocs();
      // A line end after `&&` or `|` continues the list.
      if (ended) scope.joinedBy = ';';
    } else if (operator.startsWith(';')) {
      scope.joinedBy = ';';
      if (operator !== ';' && scope.cases > 0) scope.skipping = 'pattern';
    } else if (scope.skipping !== 'pattern') {
      scope.joinedBy = operator === '&&' || operator === '||' || operator === '&' ? operator : '|';
    }
    return true;
  }

  private skipHeredocs(): void {
    for (const delimiter of this.heredocs) {
      while (this.at < this.source.length && this.take(/[^\n]*\n?/y)?.trim() !== delimiter);
    }
    this.heredocs = [];
  }

  private readParenthesis(): boolean {
    const { scope } = this;
    if (this.take(/\)/y)) {
      if (scope.skipping === 'pattern') {
        scope.skipping = undefined;
        startArm(scope);
      } else if (scope.subshells > 0) {
        scope.subshells--;
        closeCompound(scope);
      }
      scope.command = undefined;
      scope.joinedBy = ';';
    } else if (!this.sees('(')) return false;
    else if (this.take(EMPTY_PARENTHESES)) {
      // What came before was the name of a function.
      if (scope.command?.words.length === 1) scope.command.words.pop();
      scope.command = undefined;
    } else if (this.sees('((') || scope.command) this.skipBalanced('(', ')');
    else {
      this.at++;
      if (scope.skipping !== 'pattern') {
        scope.subshells++;
        openCompound(scope, true);
      }
    }
    return true;
  }

  private readRedirection(): boolean {
    const start = this.at;
    const operator = this.take(REDIRECTION);
    if (operator === undefined) return false;
    this.scope.command?.redirections.push({ operator, start, end: this.at });
    this.take(/[ \t]+/y);
    const target = this.readWord();
    if (target && /^\d*<<-?$/.test(operator)) this.heredocs.push(target.text);
    if (target && this.scope.command) this.scope.command.end = target.end;
    return true;
  }

  private readKeyword(): boolean {
    const { scope } = this;
    if (scope.command || (scope.skipping && !(scope.skipping === 'pattern' && this.sees('esac')))) return false;
    const keyword = this.take(KEYWORD);
    if (keyword === undefined) return false;
    if (/^(?:if|while|until|for|select|case)$/.test(keyword)) scope.compounds++;
    else if (/^(?:fi|done|esac)$/.test(keyword)) scope.compounds = Math.max(0, scope.compounds - 1);
    else if (keyword === '{') scope.groups++;
    else if (keyword === '}') scope.groups = Math.max(0, scope.groups - 1);

    if (keyword === 'if' || keyword === 'case') openCompound(scope, scope.joinedBy === '|');
    else if (/^(?:while|until|for|select|\{)$/.test(keyword)) openCompound(scope, true);
    else if (/^(?:then|elif|else)$/.test(keyword)) startArm(scope);
    else if (/^(?:fi|done|esac|\})$/.test(keyword)) closeCompound(scope);

    if (keyword === 'for' || keyword === 'select') scope.skipping = 'head';
    else if (keyword === 'function') scope.skipping = 'name';
    else if (keyword === 'case') [scope.skipping, scope.cases] = ['subject', scope.cases + 1];
    else if (keyword === 'esac') [scope.skipping, scope.cases] = [undefined, Math.max(0, scope.cases - 1)];
    return true;
  }

  private readCommandWord(): void {
    const { scope } = this;
    const command = scope.skipping ? undefined : (scope.command ??= this.startCommand());
    ASSIGNMENT.lastIndex = this.at;
    const assigns = command?.words.length === 0 && ASSIGNMENT.test(this.source);
    const word = this.readWord();
    if (!word) this.at = Math.min(this.at + 1, this.source.length);
    else if (command) {
      (assigns ? command.assignments : command.words).push(word);
      command.end = word.end;
      if (command.words.length === 1 && word.text === '[[') this.readTest(command);
    } else if (scope.skipping === 'name') scope.skipping = undefined;
    else if (scope.skipping === 'subject' && word.text === 'in') scope.skipping = 'pattern';
  }

  /** Between `[[` and `]]`, operators and parentheses belong to the test. */
  private readTest(command: Draft): void {
    for (;;) {
      while (this.take(/[ \t&|()<>]+|\\\r?\n/y));
      const word = this.readWord();
      if (!word) return;
      command.words.push(word);
      command.end = word.end;
      if (word.text === ']]') return;
    }
  }

  private startCommand(): Draft {
    const { scope, at } = this;
    const command: Draft = {
      start: at,
      end: at,
      assignments: [],
      words: [],
      redirections: [],
      branch: scope.branch,
      joinedBy: scope.joinedBy,
      parent: scope.parent,
      depth: depthOf(scope),
      conditional: isConditional(scope),
    };
    this.counter.add();
    this.commands.push(command);
    return command;
  }
}

function newScope(outerDepth: number, outerConditional: boolean, parent?: ShellCommand): Scope {
  return {
    parent,
    outerDepth,
    outerConditional,
    joinedBy: '',
    subshells: 0,
    groups: 0,
    compounds: 0,
    cases: 0,
    heads: [],
  };
}

function openCompound(scope: Scope, mayHaveOwnInput: boolean): void {
  const before = scope.branch;
  if (mayHaveOwnInput) scope.branch = { outer: before, mayHaveOwnInput };
  scope.heads.push({ before, head: scope.branch });
}

function startArm(scope: Scope): void {
  const outer = scope.heads.at(-1)?.head;
  scope.branch = { outer, mayHaveOwnInput: outer?.mayHaveOwnInput ?? false };
}

function closeCompound(scope: Scope): void {
  if (scope.heads.length > 0) scope.branch = scope.heads.pop()?.before;
}

function depthOf({ outerDepth, subshells, groups }: Scope): number {
  return outerDepth + subshells + groups;
}

function isConditional({ outerConditional, compounds }: Scope): boolean {
  return outerConditional || compounds > 0;
}
