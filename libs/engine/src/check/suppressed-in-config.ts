import { entriesOf, entryOf, itemsOf, quote, type Node, type Range } from '@agentlint/syntax';
import type { Suppressed } from '../config/config';
import type { FileSettings } from '../config/file-settings';
import { relativePath, resolvePath } from '../paths';
import { isNamed, type Problem, type RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';

interface Entry extends Suppressed {
  readonly config: string;
  readonly folder: string;
  readonly ranges: readonly Range[];
  used: boolean;
}

/** The entries under `suppress` that are about one file. */
export class SuppressedInConfig {
  /** Undefined for the usual file, which has none. */
  static of(file: SourceFile, settings: FileSettings): SuppressedInConfig | undefined {
    if (!settings.layers.some(({ values }) => values.suppress)) return undefined;
    const entries = settings.layers.flatMap(({ file: config, folder, values: { suppress = [] } }) =>
      suppress
        .filter((one) => resolvePath(folder, one.file.replace(/^\//, '')) === file.path)
        .map((one) => ({ ...one, config, folder, ranges: rangesAt(one.at, file), used: false })),
    );
    return entries.length > 0 ? new SuppressedInConfig(entries, file, settings) : undefined;
  }

  private constructor(
    private readonly entries: readonly Entry[],
    private readonly file: SourceFile,
    private readonly settings: FileSettings,
  ) {}

  covers(rule: RuleInfo, offset: number): boolean {
    const covering = this.entries.find(
      (entry) =>
        isNamed(rule, entry.rule) &&
        !this.isBarred(entry, rule) &&
        entry.ranges.some(({ start, end }) => start <= offset && offset < end),
    );
    if (covering) covering.used = true;
    return covering !== undefined;
  }

  /** `judged` says whether this run would have shown a rule's findings. */
  unused(rules: readonly RuleInfo[], judged: (rule: RuleInfo) => boolean): Problem[] {
    return this.entries.flatMap((entry) => {
      const named = rules.filter((rule) => isNamed(rule, entry.rule));
      if (entry.used || !named.every(judged) || this.file.syntaxProblem) return [];
      const pointer = entry.at ? ` at ${quote(entry.at)}` : '';
      const why = named.some((rule) => this.isBarred(entry, rule))
        ? 'a config above locks it'
        : `this file has no such ${entry.ranges.length > 0 ? 'finding' : 'key'}`;
      const config = relativePath(entry.folder, entry.config);
      const message = `${quote(config)} suppresses ${quote(entry.rule)}${pointer}, but ${why}`;
      const start = entry.ranges[0]?.start ?? 0;
      return [{ start, end: start, message, help: "Correct or remove that entry under 'suppress'.", wholeFile: true }];
    });
  }

  private isBarred({ folder }: Entry, rule: RuleInfo): boolean {
    return (this.settings.lockOn(rule)?.folder.length ?? Infinity) < folder.length;
  }
}

/** The key that a JSON Pointer leads to, and all that is under it. */
function rangesAt(pointer: string | undefined, file: SourceFile): Range[] {
  if (!pointer) return [{ start: 0, end: Infinity }];
  let node = file.data;
  let keyRange: Range | undefined;
  for (const part of pointer.split('/').slice(1)) {
    const key = part.replaceAll('~1', '/').replaceAll('~0', '~');
    const entry = entryOf(node, key);
    [keyRange, node] = [entry?.keyRange, entry?.value ?? (/^\d+$/.test(key) ? itemsOf(node)[Number(key)] : undefined)];
  }
  return node ? [...(keyRange ? [keyRange] : []), ...rangesOf(node, file)] : [];
}

/** The parts of a TOML table may lie apart, with other tables between them. */
function rangesOf(node: Node, file: SourceFile): Range[] {
  if (file.syntax !== 'toml' || (node.type !== 'map' && node.type !== 'list')) return [node];
  return [
    { start: node.start, end: node.start + 1 },
    ...entriesOf(node).flatMap(({ keyRange, value }) => [keyRange, ...rangesOf(value, file)]),
    ...itemsOf(node).flatMap((item) => rangesOf(item, file)),
  ];
}
