import type { SourceFile } from '@agentlint/engine';
import { parseMarkdown, type Block } from '@agentlint/syntax';

const BLANK_LINE = /\n\r?\n/g;

/**
 * At least the blocks that start at or before an offset; a fence may be cut short. Nothing after a blank line changes
 * the blocks before it, so a long tail need not be parsed.
 */
export function blocksThrough(file: SourceFile, offset: number): readonly Block[] {
  const { text } = file;
  if (file.dialect !== undefined || text.startsWith('---') || offset >= text.length / 2) return file.markdown.blocks;
  BLANK_LINE.lastIndex = offset;
  const blank = BLANK_LINE.exec(text);
  return blank ? parseMarkdown(text.slice(0, blank.index + 1)).blocks : file.markdown.blocks;
}
