import { DRIVERS } from '../drivers';
import { latestVersion } from '../install';
import type { ToolName } from '../observation';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { gemini } from './gemini';
import { byTitle, type Lists } from './lists';
import { opencode } from './opencode';
import { pi } from './pi';
import { changesBetween, recordedLists, recordLists } from './record';

const EXTRACTORS: Readonly<Record<ToolName, (version: string) => Lists>> = {
  claude,
  codex,
  gemini,
  opencode,
  copilot,
  pi,
};

/** Records the lists of the pinned version, or prints how those of the newest differ. */
export function runLists(tool: ToolName, latest: boolean): void {
  const version = latest ? latestVersion(tool) : DRIVERS[tool].pinned;
  const title = `lists ${tool} (${version})`;
  try {
    const lists = byTitle(EXTRACTORS[tool](version));
    const changes = latest ? changesBetween(recordedLists(tool).lists, lists) : [];
    if (changes.length > 0) throw new Error(['differs from the record', ...changes].join('\n  '));
    if (!latest) recordLists(tool, { version, lists });
    console.log(`ok    ${title}: ${Object.values(lists).flat().length} names`);
  } catch (error) {
    console.log(`FAIL  ${title}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
