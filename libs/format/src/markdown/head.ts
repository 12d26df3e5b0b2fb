import { parseFrontmatter, type FrontmatterDialect } from '@agentlint/syntax';

const DIALECTS: readonly FrontmatterDialect[] = ['strict', 'claude', 'codex', 'gemini', 'opencode', 'cursor'];

/**
 * The length of all that any tool takes for frontmatter, in whole lines. A block that blank lines or a comment keep
 * from being frontmatter counts too, since tidying those away would bring it to life.
 */
export function headLength(text: string): number {
  const start = parseFrontmatter(text, 'cursor').displaced?.start ?? Math.max(0, text.search(/\S/));
  if (!text.startsWith('---', start)) return 0;
  const rest = text.slice(start);
  const length = Math.max(...DIALECTS.map((dialect) => parseFrontmatter(rest, dialect).bodyStart));
  return length === 0 ? 0 : text.indexOf('\n', start + length - 1) + 1 || text.length;
}
