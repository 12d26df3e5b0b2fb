import { FRONTMATTER_DIALECTS, parseFrontmatter, type FrontmatterDialect } from '@agentlint/syntax';

/**
 * The length of all that any tool takes for frontmatter, in whole lines. A block that blank lines or a comment keep
 * from being frontmatter counts too, since tidying those away would bring it to life.
 */
export function headLength(text: string): number {
  // This parser skips blank lines, so it calls a block displaced only when text comes first.
  const dialect: FrontmatterDialect = 'cursor';
  const start = parseFrontmatter(text, dialect).displaced?.start ?? Math.max(0, text.search(/\S/));
  if (!text.startsWith('---', start)) return 0;
  const rest = text.slice(start);
  const length = Math.max(...FRONTMATTER_DIALECTS.map((each) => parseFrontmatter(rest, each).bodyStart));
  return length === 0 ? 0 : text.indexOf('\n', start + length - 1) + 1 || text.length;
}
