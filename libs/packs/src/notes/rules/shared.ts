import { convention, type ExampleTree } from '@agentlint/engine';
import type { Range } from '@agentlint/syntax';

export const SOURCE = convention('agent-output-linter');

/** Where a finding about a whole file stands. */
export const TOP: Range = { start: 0, end: 0 };

export function note(body: string, fields: Readonly<Record<string, string | undefined>> = {}): string {
  const entries = Object.entries({ status: 'active', written_by: 'agent', ...fields });
  const lines = entries.flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}\n`));
  return `---\n${lines.join('')}---\n\n${body}\n`;
}

/** An example: files in a folder `kb` that has opted in. */
export function notesFolder(files: ExampleTree['files'], notes: object = {}): ExampleTree {
  const inside = Object.entries({ 'agentlint.json': { notes }, ...files });
  return { files: Object.fromEntries(inside.map(([path, content]) => [`kb/${path}`, content])) };
}
