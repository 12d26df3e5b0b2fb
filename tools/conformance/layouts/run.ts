import { isDeepStrictEqual } from 'node:util';
import { DRIVERS } from '../drivers';
import { latestVersion } from '../install';
import type { ToolName } from '../observation';
import { record, recorded } from './record';
import { digestOf, predicted, reallySent, type Sent } from './sent';
import { titleOf, type Start } from './starts';

function expectSame(sent: Sent, other: Sent | undefined, source: string): void {
  const differences = (['atStart', 'later'] as const)
    .filter((time) => !isDeepStrictEqual(sent[time], other?.[time]))
    .map((time) => `\n  ${time}, sent: ${sent[time].join(', ')}\n  ${time}, ${source}: ${other?.[time].join(', ')}`);
  if (differences.length > 0) throw new Error(`differs from ${source}${differences.join('')}`);
}

/** Records what is sent and compares `agentlint context` with it. With `latest`, compares the newest versions with the record. */
export async function runLayouts(starts: readonly Start[], latest = false): Promise<void> {
  const newest: Partial<Record<ToolName, string>> = {};
  for (const start of starts.filter(({ tool, version }) => !latest || version === DRIVERS[tool].pinned)) {
    const version = latest ? (newest[start.tool] ??= latestVersion(start.tool)) : start.version;
    const title = `${titleOf(start)} (${version})`;
    try {
      const sent = await reallySent({ ...start, version });
      if (latest) expectSame(sent, recorded(start), 'the record');
      else {
        record(start, { digest: digestOf(start), ...sent });
        expectSame(sent, await predicted(start), 'agentlint context');
      }
      console.log(`ok    ${title}: ${sent.atStart.length} at the start, ${sent.later.length} later`);
    } catch (error) {
      console.log(`FAIL  ${title}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}
