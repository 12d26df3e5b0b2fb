import { resolvePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { IMPORTING_KINDS, importWalk } from '@agentlint/harness/imports/faults';
import { quote, rangeOf, textOf, type Range } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { importing } from './examples';
import { mention } from './problems';

const WRAPPED =
  /[`("']@([\w./-]{1,1024}\.\w{1,8})[`)"']|^@(?:import|include) ["']?([\w./-]{1,1024}\.mdc?)\b["']?|(?<=^|\s)@([^\s./~@A-Za-z][^\s@]{0,255}\.[A-Za-z]\w{0,7})/gm;
/** Many times faster, since it looks only where an `@` stands. */
const MAY_BE_WRAPPED = /@(?:(?<=[`("']@)|import |include |[^\s./~@A-Za-z])/;
/** Backticks are also the documented way to speak of an import without making one. */
const SPEAKS_OF_IT =
  /\b(?:syntax|mention\w*|literal\w*|imports?|importing|example|e\.g|such as|not|never|writ(?:e|ing)|typ(?:e|ing))\b|n't\b/i;
const LOOKED_AROUND = 200;

const wrappedImports: Reference<(Range & { written: string; tool: string })[]> = ({ file, workspace, resolve }) => {
  const matches = MAY_BE_WRAPPED.test(file.text) ? [...file.text.matchAll(WRAPPED)] : [];
  const walk = matches.length > 0 ? resolve(importWalk) : undefined;
  if (!walk) return [];
  const imported = new Set(walk.imports.map(({ path }) => path));
  const blocks = file.markdown.blocks.filter(({ type }) => type === 'paragraph' || type === 'cell');
  let next = 0;
  return matches.flatMap(({ 0: whole, 1: enclosed, 2: afterKeyword, 3: oddStart = '', index: start }) => {
    const written = enclosed ?? afterKeyword ?? oddStart;
    while ((blocks[next]?.end ?? Infinity) <= start) next++;
    const block = blocks[next];
    if (!block || block.start > start) return [];
    const end = start + whole.length;
    const before = textOf(file.text, { start: Math.max(block.start, start - LOOKED_AROUND), end: start });
    const after = textOf(file.text, { start: end, end: Math.min(block.end, end + LOOKED_AROUND) });
    const path = resolvePath(file.folder, written);
    // The keyword itself is taken for a path, which imports/accidental reports where that does harm.
    const excused = afterKeyword ? walk.dialect.marksFailures : enclosed && SPEAKS_OF_IT.test(`${before} ${after}`);
    if (excused || before.endsWith(']') || imported.has(path) || path === file.path) return [];
    return workspace.isFile(path) ? [{ start, end, written, tool: walk.dialect.toolName }] : [];
  });
};

export default defineRule({
  id: 'imports/unrecognised',
  severity: 'warning',
  kinds: IMPORTING_KINDS,
  description:
    'An import of an existing file stands in backticks, brackets or quotes, follows `@import`, or starts with a character such as a letter outside ASCII, so the tool does not see it.',
  source: claudeDocs('memory'),
  references: { wrappedImports },
  examples: {
    wrong: importing('CLAUDE.md', 'Follow `@docs/style.md`'),
    right: importing('CLAUDE.md', 'Follow @docs/style.md'),
  },
  check({ file, references, report }) {
    for (const wrapped of references.wrappedImports) {
      if (file.text.startsWith(`@${wrapped.written}`, wrapped.start)) {
        report({
          ...rangeOf(wrapped),
          message: `${wrapped.tool} takes no path that starts with ${quote([...wrapped.written][0] ?? '')} for an import, so ${mention(wrapped.written)} is not loaded`,
          help: `Write ${mention(`./${wrapped.written}`)}.`,
        });
        continue;
      }
      const where =
        { '`': 'in backticks', '(': 'straight after a bracket', '@': 'after a keyword' }[
          file.text.charAt(wrapped.start)
        ] ?? 'in quotes';
      report({
        ...rangeOf(wrapped),
        message: `${file.text[wrapped.start] === '@' ? quote(wrapped.written) : mention(wrapped.written)} stands ${where}, so ${wrapped.tool} does not load it`,
        help: "To load the file, put '@' straight before its path, with only spaces around. To point at it, drop the '@'.",
      });
    }
  },
});
