import type { FileKind } from '@agentlint/engine';
import { DOCS_PACK } from './docs';
import { headersPack } from './headers';
import { NOTES_PACK } from './notes';
import type { Pack } from './pack';
import { PYTHON_PACK } from './python';

/** Every pack. They know no tool, so they are told which files are the tools'. */
export function packsBeside(toolKinds: readonly FileKind[]): readonly Pack[] {
  return [DOCS_PACK, NOTES_PACK, headersPack(toolKinds), PYTHON_PACK];
}

export type { Pack };
export { SECTION as HEADERS_SECTION } from './headers/schema';
export { NOTES_CONFIG_KEYS } from './notes/settings';
