import { isDeepStrictEqual } from 'node:util';
import {
  applyEdits,
  lineEndOf,
  OWN_RULES,
  toValue,
  type Diagnostic,
  type Session,
  type SourceFile,
} from '@agentlint/api';
import type { Suppression } from './messages';

interface LintedText {
  readonly file: SourceFile;
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * A comment that hides the finding: above its line, or else for the whole file. Each is tried before it is offered,
 * since a comment does nothing in code, and in a header or a YAML value it changes what the tool reads.
 */
export async function suppressionFor(
  diagnostic: Diagnostic,
  text: string,
  sessionWith: (text: string) => Session,
): Promise<Suppression | undefined> {
  if (OWN_RULES.some(({ id }) => id === diagnostic.rule)) return undefined;
  const before = await lintMarkdown(diagnostic.file, sessionWith(text));
  if (!before) return undefined;
  for (const candidate of candidates(before.file, diagnostic)) {
    const after = await lintMarkdown(diagnostic.file, sessionWith(applyEdits(text, [candidate.edit])));
    if (after && onlyHides(diagnostic, before, after)) return candidate;
  }
  return undefined;
}

async function lintMarkdown(path: string, session: Session): Promise<LintedText | undefined> {
  const [subject] = session.discover({ files: [path] }).subjects;
  const role = subject?.roles[0];
  const file = role && session.open(path, role.kind, role.root);
  if (!subject || file?.syntax !== 'markdown') return undefined;
  const [result] = await session.checkHere([subject]);
  return result && { file, diagnostics: result.diagnostics };
}

function* candidates(file: SourceFile, { rule, line }: Diagnostic): Generator<Suppression> {
  const { text, frontmatter } = file;
  const lineEnd = lineEndOf(text);
  const { start, end } = file.lines.rangeOfLine(line);
  const insertion = (at: number, added: string): Suppression['edit'] => ({ start: at, end: at, text: added + lineEnd });

  const directive = `agentlint-disable-next-line ${rule}`;
  const comment = start < frontmatter.bodyStart ? `# ${directive}` : `<!-- ${directive} -->`;
  const [indent = ''] = /^[ \t>]*/.exec(text.slice(start, end)) ?? [];
  // A comment between two rows would end the table.
  const inTable = file.markdown.blocks.some(
    (block) => block.type === 'cell' && block.start >= start && block.start < end,
  );
  if (!inTable) yield { title: `Suppress ${rule} on this line`, edit: insertion(start, indent + comment) };

  const gap = lineEnd.repeat(text.endsWith('\n') ? 1 : 2);
  const edit = insertion(text.length, `${gap}<!-- agentlint-disable-file ${rule} -->`);
  yield { title: `Suppress ${rule} in this file`, edit };
}

function onlyHides({ rule }: Diagnostic, before: LintedText, after: LintedText): boolean {
  const reading = ({ file: { frontmatter }, diagnostics }: LintedText): unknown => ({
    status: frontmatter.status,
    values: frontmatter.data && toValue(frontmatter.data),
    others: diagnostics.map((one) => one.rule).filter((other) => other !== rule),
  });
  const count = ({ diagnostics }: LintedText): number => diagnostics.filter((one) => one.rule === rule).length;
  return count(after) < count(before) && isDeepStrictEqual(reading(before), reading(after));
}
