import { limitYamlLength } from '../limits';
import { type Range, rangeOf, type SyntaxProblem } from '../range';
import { type MapNode, mapNode, type Parsed } from '../tree';
import { duplicateKeyIn, parseYamlIn } from '../yaml';
import { indentContinuations } from './continuations';
import { readCursorLines } from './cursor';
import { findDisplaced, findFences } from './fences';
import { readGeminiLines } from './gemini';
import {
  claudeRepair,
  codexRepair,
  colonRepair,
  expandTabs,
  indicatorRepair,
  opencodeRepair,
  parseEdited,
  quoting,
  type Repair,
} from './repair';
import type { Frontmatter, FrontmatterDialect, Reading } from './types';

export { splitGlobs } from './cursor';
export { parseLaxYaml } from './lax-yaml';
export { FRONTMATTER_DIALECTS, type Frontmatter, type FrontmatterDialect } from './types';

interface YamlDialect {
  readonly repair?: Repair;
  /** Whether a quoted or bracketed value may continue on unindented lines. */
  readonly laxIndent?: boolean;
  /** Whether the second try takes tabs for indentation. */
  readonly tabs?: boolean;
  /** Absent where the tool is not known to refuse a duplicate key. */
  readonly duplicates?: (data: MapNode) => SyntaxProblem | undefined;
}

const CODEX_FIELDS = new Set(['name', 'description']);

const YAML_DIALECTS: Record<Exclude<FrontmatterDialect, 'cursor'>, YamlDialect> = {
  strict: { duplicates: duplicateKeyIn },
  gemini: { laxIndent: true, duplicates: duplicateKeyIn },
  'lax-indent': { laxIndent: true, duplicates: duplicateKeyIn },
  claude: { repair: claudeRepair, tabs: true },
  'claude-2.1.30': { repair: indicatorRepair, duplicates: duplicateKeyIn },
  'claude-2.1.112': { repair: colonRepair, duplicates: duplicateKeyIn },
  opencode: { repair: opencodeRepair, laxIndent: true, duplicates: duplicateKeyIn },
  codex: {
    repair: codexRepair,
    laxIndent: true,
    duplicates: (data) => duplicateKeyIn({ ...data, entries: data.entries.filter(({ key }) => CODEX_FIELDS.has(key)) }),
  },
};

const NOWHERE: Range = { start: 0, end: 0 };
const ABSENT: Frontmatter = { status: 'absent', opening: NOWHERE, content: NOWHERE, bodyStart: 0, repaired: [] };

/** Reads a Markdown file's header as one tool does. Throws only `LimitError`. */
export function parseFrontmatter(text: string, dialect: FrontmatterDialect): Frontmatter {
  const fences = findFences(text, dialect);
  if (!fences) {
    const displaced = findDisplaced(text);
    return displaced ? { ...ABSENT, displaced } : ABSENT;
  }
  if (fences.bodyStart === 0) return { status: 'unclosed', ...fences, repaired: [] };
  limitYamlLength(fences.content.start, fences.content.end);
  const { opening, content, bodyStart, cutShort } = fences;
  const { data, problem, repaired } = read(text, content, dialect);
  return { status: data ? 'parsed' : 'invalid', opening, content, bodyStart, cutShort, data, problem, repaired };
}

function read(text: string, content: Range, dialect: FrontmatterDialect): Reading {
  if (dialect === 'cursor') return { data: readCursorLines(text, content), repaired: [] };
  const reading = readYaml(text, content, YAML_DIALECTS[dialect]);
  const { problem } = reading;
  const data = problem && dialect === 'gemini' ? readGeminiLines(text, content) : undefined;
  if (!problem || !data) return reading;
  const broken = data.entries.filter(({ value }) => value.start <= problem.start && problem.start <= value.end);
  return { data, repaired: broken.map(({ value }) => rangeOf(value)) };
}

function readYaml(text: string, content: Range, { repair, laxIndent, tabs, duplicates }: YamlDialect): Reading {
  const judge = ({ data, problem }: Parsed, repaired: readonly Range[]): Reading => {
    if (!data) return { problem, repaired: [] };
    if (data.type === 'null') return { data: mapNode([], content.start), repaired };
    if (data.type !== 'map') {
      return {
        problem: { ...rangeOf(data), message: "the block is not a mapping of 'key: value' lines" },
        repaired: [],
      };
    }
    const duplicate = duplicates?.(data);
    return duplicate ? { problem: duplicate, repaired: [] } : { data, repaired };
  };
  const asWritten = parseYamlIn(text, content);
  const indent = laxIndent ? indentContinuations : tabs && expandTabs;
  const indents = asWritten.problem && indent ? indent(text, content) : [];
  const first = indents.length > 0 ? parseEdited(text, content, indents) : asWritten;
  const values = first.problem && repair ? repair(text, content) : [];
  if (!first.problem || values.length === 0) return judge(first, []);
  const second = parseEdited(text, content, [...indents, ...values.map((value) => quoting(text, value))]);
  return judge(second.problem ? { problem: blame(first.problem, second.problem, values) } : second, values);
}

/** Points at what the second try still trips over, unless its own quoting caused that. */
function blame(first: SyntaxProblem, second: SyntaxProblem, quoted: readonly Range[]): SyntaxProblem {
  const firstWasRepaired = quoted.some(({ start, end }) => start <= first.start && first.start <= end);
  return firstWasRepaired && second.start > first.start ? second : first;
}
