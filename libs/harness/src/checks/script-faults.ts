import type { Fix } from '@agentlint/engine';
import type { ShebangFlaw } from '../hooks/script-text';
import type { HookScript } from '../hooks/scripts';

export const SHEBANG_FAULTS: Readonly<Record<ShebangFlaw, { readonly fact: string; readonly help: string }>> = {
  absent: { fact: 'has no shebang', help: "Make its first line name the interpreter, such as '#!/usr/bin/env bash'." },
  bom: { fact: 'has a byte order mark (BOM) before its shebang', help: 'Save it as UTF-8 without a BOM.' },
  'utf-16': { fact: 'is saved as UTF-16, which hides any shebang', help: 'Save it as UTF-8 without a BOM.' },
  'not-first': { fact: 'has white space before its shebang', help: "Make '#!' the first two characters of the file." },
};

export const CRLF_HELP = "Save it with LF line ends, and keep them with 'eol=lf' in .gitattributes.";

export function runBitHelp(path: string): string {
  return `Run 'chmod +x ${path}' (on Windows, 'git add --chmod=+x') and commit the change.`;
}

export function runBitFix(file: string): Fix {
  return { title: 'Make the script executable', file, executable: true };
}

export function lineEndFix(file: string, text: string): Fix {
  const edits = [{ start: 0, end: text.length, text: text.replace(/(?<!\r)\r+\n/g, '\n') }];
  return { title: 'Change the line ends to LF', file, edits };
}

export function shebangFix(file: string, text: string, flaw: ShebangFlaw): Fix | undefined {
  if (flaw === 'absent') return undefined;
  if (flaw !== 'not-first') return { title: 'Save as UTF-8 without a BOM', file, saveAsUtf8: true };
  return { title: 'Move the shebang to the start', file, edits: [{ start: 0, end: text.indexOf('#!'), text: '' }] };
}

/** The scripts that exist, each once: a fault in a script is one mistake, however many hooks start it. */
export function distinctScripts(
  scripts: readonly HookScript[],
  wanted: (script: HookScript) => boolean,
): Extract<HookScript, { status: 'file' }>[] {
  const found = scripts.filter((script) => script.status === 'file').filter(wanted);
  if (found.length < 2) return found;
  const seen = new Set<string>();
  const weight = (script: HookScript): number => Number(script.guarded) + Number(script.interpreter !== undefined);
  return found.sort((a, b) => weight(a) - weight(b)).filter(({ path }) => !seen.has(path) && seen.add(path));
}

export const isStartedDirectly = (script: HookScript): boolean => script.interpreter === undefined;
