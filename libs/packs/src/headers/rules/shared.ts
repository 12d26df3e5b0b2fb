import { certainName, convention, type ExampleTree, type Fix, type SourceFile } from '@agentlint/engine';
import { rangeOf, type Range } from '@agentlint/syntax';
import type { Field, Header } from '../header';
import type { FieldSpec, HeaderSettings } from '../settings';

export const SOURCE = convention('hdlinter');

export const replacing = (range: Range, text: string, title: string): Fix => ({
  title,
  edits: [{ ...rangeOf(range), text }],
});

export const placeholderLine = (spec: FieldSpec, today: string, prefix = '- '): string =>
  `${prefix}${spec.name}: ${spec.placeholder ?? today}`;

/** With the line end. */
export function wholeLines({ text }: SourceFile, { start, end }: Range): Range {
  const feed = text.indexOf('\n', end);
  return { start, end: feed < 0 ? text.length : feed + 1 };
}

/** The lines whose name is a slip for a field that the header lacks, each with that field's name. */
export function misspeltFields(header: Header, settings: HeaderSettings): ReadonlyMap<Field, string> {
  let absent = settings.fields
    .filter((spec) => !header.fields.some((field) => field.spec === spec))
    .map(({ name }) => name);
  const misspelt = new Map<Field, string>();
  for (const line of header.lines) {
    const meant = line.spec ? undefined : certainName(line.name, absent);
    if (meant === undefined) continue;
    misspelt.set(line, meant);
    absent = absent.filter((name) => name !== meant);
  }
  return misspelt;
}

const FIELDS = {
  Status: 'Draft',
  Owner: 'Platform',
  Reviewers: 'Core',
  'Last updated': '2026-05-11',
  Milestone: 'M1',
  'Depends on': 'None',
  Supersedes: 'None',
};

/** For examples: a valid document, with these fields changed, added or left out. */
export function plan(fields: Readonly<Record<string, string | undefined>> = {}, body = 'We launch in May.'): string {
  const entries = Object.entries<string | undefined>({ ...FIELDS, ...fields });
  const lines = entries.flatMap(([name, value]) => (value === undefined ? [] : `- ${name}: ${value}\n`));
  return `${lines.join('')}\n# Plan\n\n${body}\n`;
}

/** An example: `plan.md` and other files under a marker. */
export function planning(text: string, others: ExampleTree['files'] = {}): ExampleTree {
  return { files: { 'hdlinter.conf.json': {}, 'plan.md': text, ...others } };
}

/** An example: a plan whose field links to `budget.md`, which was last updated on that day. */
export function linking(field: string, value: string, updated = '2026-05-10'): ExampleTree {
  return planning(plan({ [field]: value }), { 'budget.md': plan({ 'Last updated': updated }) });
}
