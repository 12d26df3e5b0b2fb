import type { Finding } from '@agentlint/api';

/** Names of tools, files and header fields. They keep their capital, as acronyms do. */
const NAME =
  /^(?:Claude|Cline|Codex|Copilot|Cursor|Gemini|Git|Kiro|Nx|Pi|Python|Windsurf|Makefile|Status|Last updated|Depends on)\b/;
const CAPITALISED = /^[A-Z][a-z]*[ ,:']/;
const FULL_STOP = /[^.]\.$/;

/** The messages that read badly after `path:line:column: severity: `: with a capital, or a final full stop. */
export function misworded(findings: readonly Finding[]): string[] {
  return findings
    .map(({ message }) => message)
    .filter((message) => (CAPITALISED.test(message) && !NAME.test(message)) || FULL_STOP.test(message));
}
