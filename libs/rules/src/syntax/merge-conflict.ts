import { DATA_AREAS, HEADER_AREAS, type SourceFile } from '@agentlint/engine';
import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import type { Range } from '@agentlint/syntax';

const OPENER = '<<<<<<<';
const MARKER = /^(?:<{7}(?: .*)?|={7}|>{7}(?: .*)?)$/gm;
const ORDER = '<=>';

export default defineRule({
  id: 'syntax/merge-conflict',
  severity: 'warning',
  kinds: kindsWhere(({ syntax }) => syntax === 'markdown' || syntax === 'script'),
  blocks: [...DATA_AREAS, ...HEADER_AREAS],
  description: 'An unresolved merge conflict was left in instructions or in a hook script.',
  source: { title: 'Git docs, how conflicts are presented', url: 'https://git-scm.com/docs/git-merge' },
  examples: {
    wrong: {
      files: { 'CLAUDE.md': '# Shop\n\n<<<<<<< HEAD\nUse tabs.\n=======\nUse spaces.\n>>>>>>> main\n' },
    },
    right: { files: { 'CLAUDE.md': '# Shop\n\nUse spaces.\n' } },
  },
  check({ file, report }) {
    if (!file.text.includes(OPENER)) return;
    const isScript = file.syntax === 'script';
    const excused = isScript ? [] : excusedIn(file);
    let next = 0;
    for (const opener of conflictsIn(file.text)) {
      while ((excused[next]?.end ?? Infinity) <= opener.start) next++;
      if ((excused[next]?.start ?? Infinity) <= opener.start) continue;
      const effect = isScript ? 'the script fails here' : `${toolNameOf(file)} reads both sides as instructions`;
      report({
        ...opener,
        message: `a merge conflict is unresolved, so ${effect}`,
        help: 'Keep one side and delete the marker lines.',
      });
    }
  },
});

/** The opening marker of each conflict that has all three. */
function* conflictsIn(text: string): Generator<Range> {
  let opener: Range | undefined;
  let seen = 0;
  for (const { 0: line, index } of text.matchAll(MARKER)) {
    if (line.startsWith(OPENER)) [opener, seen] = [{ start: index, end: index + line.length }, 1];
    else if (opener && line[0] === ORDER[seen] && ++seen === ORDER.length) yield opener;
  }
}

/** In order: frontmatter that another rule reports as broken, and the code blocks, which may show a conflict. */
function excusedIn(file: SourceFile): Range[] {
  const header = file.syntaxProblem ? [{ start: 0, end: file.frontmatter.bodyStart }] : [];
  return [...header, ...file.markdown.blocks.filter((block) => block.type === 'fence')];
}
