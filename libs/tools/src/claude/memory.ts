import type { Workspace } from '@agentlint/engine';
import { splitGlobs, stringsOf, textOf, valueAt } from '@agentlint/syntax';
import { contentAt, measure, sourceAt } from '@agentlint/harness/context/reading';

/** What Claude Code keeps of a file of instructions. */
export interface Memory {
  readonly bytes: number;
  readonly blank: boolean;
  /** None where they do not narrow it down, as with `**`. */
  readonly paths: readonly string[];
}

const EVERYTHING = /^(?:\*\*)?(?:\/\*\*)?$/;
const MAY_BE_BLANK = /^\s*(?:<!--|---|$)/;

export const memoryAt = (path: string, workspace: Workspace): Memory => workspace.shared(readMemory, path);

/** Tells most files by their first characters. */
export function hasText(path: string, workspace: Workspace): boolean {
  const content = contentAt(path, workspace);
  return content !== undefined && !(MAY_BE_BLANK.test(content.text) && memoryAt(path, workspace).blank);
}

/** It takes out the frontmatter, and the comments that stand on their own. */
function readMemory(path: string, workspace: Workspace): Memory {
  const file = /\.mdx?$/.test(path) ? sourceAt(path, 'claude-rule', workspace) : undefined;
  if (!file) return { ...measure(path, workspace), paths: [] };
  const comments = (file.text.includes('<!--') ? file.markdown.blocks : [])
    .flatMap((block) => (block.type === 'html' ? block.inlines : []))
    .filter((inline) => inline.type === 'comment');
  const starts = [file.frontmatter.bodyStart, ...comments.map(({ end }) => end)];
  const kept = starts
    .map((start, at) => textOf(file.text, { start, end: comments[at]?.start ?? file.text.length }))
    .join('');
  const paths = stringsOf(valueAt(file.data, 'paths')).flatMap(({ value }) => splitGlobs(value));
  return {
    bytes: Buffer.byteLength(kept),
    blank: !/\S/.test(kept),
    paths: paths.every((one) => EVERYTHING.test(one)) ? [] : paths,
  };
}
