import type { SourceFile } from '@agentlint/engine';
import { applyEdits, type Range } from '@agentlint/syntax';
import { fieldOf } from '../fields';
import type { NotesSettings } from './settings';

/** Such as `.trash` and `.obsidian`. */
export function isInDotFolder(path: string): boolean {
  return /(?:^|\/)\.[^/]*\//.test(path);
}

export function isActive(file: SourceFile, settings: NotesSettings): boolean {
  const status = fieldOf(file, 'status');
  return status !== undefined && settings.active_statuses.includes(status.value);
}

/** False where nothing can be said of the note's fields, which is a finding of its own. */
export function hasReadableFields({ frontmatter }: SourceFile): boolean {
  return frontmatter.status === 'parsed' || frontmatter.status === 'absent';
}

const MAY_HOLD_CODE = /`|~~~|<!--| {4}|\t/;

/** The text with its code and comments blanked out, so that offsets stay the same. Use through `derive`. */
export function proseOf(file: SourceFile): string {
  if (!MAY_HOLD_CODE.test(file.text)) return file.text;
  const hidden = file.markdown.blocks.flatMap((block): readonly Range[] =>
    block.type === 'fence' || block.type === 'code'
      ? [block]
      : block.inlines.filter(({ type }) => type === 'code' || type === 'comment'),
  );
  // Not spaces, which would join the words on either side into a phrase.
  return applyEdits(
    file.text,
    hidden.map(({ start, end }) => ({ start, end, text: '`'.repeat(end - start) })),
  );
}
