import { lazy } from '@agentlint/syntax';
import type { Ignore } from 'ignore';
import { addTo } from '../groups';

const ignore = lazy(() => require('ignore') as typeof import('ignore'));

const NO_PATTERN = /^(?:#|$)/;
/** An escape, a class or a `**` inside a name can reach over a slash. */
const UNCLEAR_NAMES = /[\\[]|[^/]\*\*|\*\*[^/]/;
const NAME_OR_EXTENSION = /^(?:[\w.@+-]+|\*\.\w+)$/;
const NO_MATCH = { ignored: false, unignored: false };

/**
 * The patterns of one ignore file. The library tries each of its patterns on each path, so it is given only those that
 * can match: most spell out a name or an extension, which the path must then have.
 */
export class IgnorePatterns {
  /** Line numbers, by a name or a `*.extension`. */
  private readonly byKey = new Map<string, number[]>();
  private readonly forEveryPath: number[] = [];
  /** By the keys that a path has. */
  private readonly matchers = new Map<string, Ignore>();

  constructor(private readonly lines: readonly string[]) {
    lines.forEach((line, number) => {
      if (NO_PATTERN.test(line)) return;
      const key = keyOf(line.replace(/^!/, ''));
      if (key === undefined) this.forEveryPath.push(number);
      else addTo(this.byKey, key, number);
    });
  }

  static parse(text: string): IgnorePatterns {
    return new IgnorePatterns(text.replace(/^\uFEFF/, '').split(/\r?\n/));
  }

  followedBy(line: string): IgnorePatterns {
    return new IgnorePatterns([...this.lines, line]);
  }

  /** A folder's path ends in `/`. */
  test(path: string): { readonly ignored: boolean; readonly unignored: boolean } {
    const keys: string[] = [];
    path.split('/').forEach((name) => {
      if (this.byKey.has(name)) keys.push(name);
      const extension = name.includes('.') && `*${name.slice(name.lastIndexOf('.'))}`;
      if (extension && this.byKey.has(extension)) keys.push(extension);
    });
    return keys.length + this.forEveryPath.length === 0 ? NO_MATCH : this.matcherFor(keys).test(path);
  }

  private matcherFor(keys: readonly string[]): Ignore {
    let matcher = this.matchers.get(keys.join('/'));
    if (!matcher) {
      const numbers = new Set([...this.forEveryPath, ...keys.flatMap((key) => this.byKey.get(key) ?? [])]);
      const lines = [...numbers].sort((a, b) => a - b).map((number) => this.lines[number] ?? '');
      // The library takes a byte order mark off its first line, which here need not be the file's.
      matcher = ignore()({ ignorecase: false, allowRelativePaths: true }).add(['', ...lines].join('\r\n'));
      this.matchers.set(keys.join('/'), matcher);
    }
    return matcher;
  }
}

/** A name is rarer than an extension, and the last name rarer than the folders above it. */
function keyOf(pattern: string): string | undefined {
  if (UNCLEAR_NAMES.test(pattern)) return undefined;
  const keys = pattern.split('/').filter((name) => NAME_OR_EXTENSION.test(name));
  return keys.findLast((key) => !key.startsWith('*')) ?? keys.at(-1);
}
