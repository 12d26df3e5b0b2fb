import type { SourceFile } from '@agentlint/engine';
import { NodeCounter, parseShell, textOf, type Range, type ShellCommand } from '@agentlint/syntax';
import { mentionsOf, type Snippet } from './mentions';

/** The range is in the text of the file's mentions. */
export interface Word extends Range {
  readonly text: string;
}

/** One simple command of a snippet. */
export interface ShellLine {
  readonly words: readonly Word[];
  readonly command: ShellCommand;
}

export interface Script {
  readonly snippet: Snippet;
  readonly lines: readonly ShellLine[];
}

const PROMPT = /^[ \t]*[$%❯] /;
const ANGLED_PLACEHOLDER = /<[A-Za-z][^<>\n]{0,60}>/g;

/** The snippets that may be commands, split into words. */
export function scriptsOf(file: SourceFile): readonly Script[] {
  return file.derive(readScripts);
}

function readScripts(file: SourceFile): Script[] {
  const { text, snippets } = mentionsOf(file);
  const counter = new NodeCounter('shell code');
  return snippets.flatMap((snippet) => {
    const written = textOf(text, snippet);
    if (snippet.hedged || (snippet.type === 'span' && !/\s|^\.\//.test(written))) return [];
    const lines = parseShell(asShell(written, snippet), counter).map((command) => ({
      command,
      words: command.words.map((word) => ({
        text: word.text,
        start: snippet.start + word.start,
        end: snippet.start + word.end,
      })),
    }));
    return { snippet, lines };
  });
}

/** What would be typed, at the same offsets. */
function asShell(written: string, snippet: Snippet): string {
  // The shell would take `<name>` for two redirections, and the words around it would close up.
  const source = written.replace(ANGLED_PLACEHOLDER, (placeholder) => '*'.repeat(placeholder.length));
  if (snippet.type === 'span') return source.replace(/[\r\n]/g, ' ').replace(PROMPT, blank);
  const lines = source.split('\n');
  if (!lines.some((line) => PROMPT.test(line))) return source;
  // In a transcript, a line without a prompt is output.
  const isTyped = (line: string, index: number): boolean => PROMPT.test(line) || /\\\r?$/.test(lines[index - 1] ?? '');
  return lines.map((line, index) => (isTyped(line, index) ? line.replace(PROMPT, blank) : blank(line))).join('\n');
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
