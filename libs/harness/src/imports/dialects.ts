import type { SourceFile } from '@agentlint/engine';
import { claudeMentions, geminiMentions, type Mention } from './mentions';
import { words } from '../shape';

/** The tools that expand `@path`. */
export type ImportDialect = 'claude' | 'gemini' | 'copilot';

interface Syntax {
  /** The kind as which an imported file is opened. */
  readonly kind: string;
  /** How many imports in a row the tool follows. */
  readonly hops: number;
  mentionsIn(file: SourceFile): readonly Mention[];
  loadsType(path: string): boolean;
}

// Claude Code 2.1.112 takes a long list of text types. Listing what it refuses keeps a rare text type from being called wrong.
const NOT_TEXT = new Set(
  words(`mdc pdf png jpg jpeg gif webp bmp ico tif tiff heic avif doc docx xls xlsx ppt pptx odt zip gz tgz tar
  mp3 mp4 mov wav woff woff2 ttf wasm exe sqlite`),
);

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot + 1).toLowerCase() : '';
}

export const IMPORT_DIALECTS: Readonly<Record<ImportDialect, Syntax>> = {
  claude: {
    kind: 'claude-md',
    hops: 4,
    mentionsIn: claudeMentions,
    loadsType: (path) => !NOT_TEXT.has(extensionOf(path)),
  },
  gemini: { kind: 'gemini-md', hops: 5, mentionsIn: geminiMentions, loadsType: () => true },
  // Copilot documents neither its exact syntax nor a depth, so Claude's syntax and a depth that no real chain has stand in.
  copilot: { kind: 'copilot-instructions', hops: 100, mentionsIn: claudeMentions, loadsType: () => true },
};
