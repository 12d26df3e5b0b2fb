import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { quote, rangeInString, sameSpelling, stringsOf, textOf, valueAt, type Range } from '@agentlint/syntax';
import { toolNameOf } from '../toolbox';

/** Finds the tools that a file grants or denies, and that do not exist. */
export type UnknownTools = (file: SourceFile, config: FileConfig) => Problem[];

/** What the `tools` of a file's frontmatter may name. */
export interface ToolList {
  /** They need not be all: only a near miss is taken for a mistake. */
  readonly names: readonly string[];
  /** Names that work too, and are never suggested. */
  readonly aliases?: readonly string[];
  /** This tool's name for what other tools call otherwise. */
  readonly counterparts?: ReadonlyMap<string, string>;
  readonly ignoresCase?: true;
  /** A string is the wrong type, whatever it holds. */
  readonly needsList?: true;
}

export function nearMissesIn(list: ToolList): UnknownTools {
  return (file, config) => {
    const tools = valueAt(file.data, 'tools');
    if (list.needsList && tools?.type !== 'list') return [];
    return stringsOf(tools).flatMap((node) =>
      splitRules(node.value).flatMap((inner) => {
        const name = textOf(node.value, inner);
        const meant = config.knows('tools', name) ? undefined : meantBy(name, list);
        if (meant === undefined) return [];
        const message = `${quote(name)} is not a tool of ${toolNameOf(file)}, so the agent does not get it`;
        return [{ ...rangeInString(file.text, node, inner), message, help: `Did you mean ${quote(meant)}?` }];
      }),
    );
  };
}

function meantBy(name: string, { names, aliases = [], counterparts, ignoresCase }: ToolList): string | undefined {
  const isIn = (known: readonly string[]): boolean =>
    ignoresCase ? sameSpelling(name, known) !== undefined : known.includes(name);
  if (/\W/.test(name) || isIn(names) || isIn(aliases)) return undefined;
  return counterparts?.get(name) ?? certainName(name, names);
}

/** The rules in one string of frontmatter, which commas and spaces separate outside parentheses. */
export function splitRules(text: string): Range[] {
  const ranges: Range[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at <= text.length; at++) {
    const character = text.charAt(at);
    if (character === '(') depth++;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (at === text.length || (depth === 0 && ', \t\r\n'.includes(character))) {
      if (at > start) ranges.push({ start, end: at });
      start = at + 1;
    }
  }
  return ranges;
}
