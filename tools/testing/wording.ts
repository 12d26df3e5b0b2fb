import type { Finding } from '@agentlint/api';
import { TOOLBOX } from '@agentlint/tools';

/** Names of tools, files and header fields. They keep their capital, as acronyms do. */
const NAMES = [
  ...TOOLBOX.tools.map(({ name }) => name.split(' ')[0]),
  'Git',
  'Nx',
  'Python',
  'Makefile',
  'Status',
  'Last updated',
  'Depends on',
];
const NAME = new RegExp(`^(?:${NAMES.join('|')})\\b`);
const CAPITALISED = /^[A-Z][a-z]*[ ,:']/;
const FULL_STOP = /[^.]\.$/;

/** The messages that read badly after `path:line:column: severity: `: with a capital, or a final full stop. */
export function misworded(findings: readonly Finding[]): string[] {
  return findings
    .map(({ message }) => message)
    .filter((message) => (CAPITALISED.test(message) && !NAME.test(message)) || FULL_STOP.test(message));
}
