import type { SourceFile } from '@agentlint/engine';
import { componentsWhere } from '@agentlint/harness/markdown/components';
import { headerOf, isReadme } from '@agentlint/harness/markdown/header';
import { lacks } from '../frontmatter/missing-keys';

/** The commands that their tool lists by a description. */
export const DESCRIBED_COMMANDS = componentsWhere(
  ({ expects }, { role }) => role === 'command' && expects?.includes('description'),
);

/** A command needs no frontmatter, so one without any simply lacks each key. */
export function commandLacks(file: SourceFile, key: string): boolean {
  return headerOf(file).state === 'absent' ? !isReadme(file) : lacks(file, key);
}
