import type { Finding } from '@agentlint/api';

/** A capital that starts an ordinary word. Acronyms and the names of tools keep theirs. */
const CAPITALISED =
  /^(?!(?:Claude|Cline|Codex|Copilot|Cursor|Gemini|Git|Kiro|Nx|Pi|Python|Windsurf)\b)[A-Z][a-z]*[ ,:']/;

/** The messages that read badly after `path:line:column: severity: `: with a capital, or a final full stop. */
export function misworded(findings: readonly Finding[]): string[] {
  return findings
    .map(({ message }) => message)
    .filter((message) => CAPITALISED.test(message) || /[^.]\.$/.test(message));
}
