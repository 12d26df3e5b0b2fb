import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { answerHook, hookTools, withTree } from '@agentlint/api';
import fastGlob from 'fast-glob';
import { DRIVERS } from '../drivers';
import { latestVersion } from '../install';
import { observe } from '../observe';
import { digestOfEdit, filesOf, titleOf, type BadEdit } from './edits';
import { record, type Entry } from './record';

const REPOSITORY = join(__dirname, '../../..');
const NOTE_EVENT = `mark "$(sed "s|$(git rev-parse --show-toplevel)|{{ROOT}}|g" | tr -d '\\n')"`;
const UNSTABLE = /id$|^timestamp$|^transcript|^tool_response$|^duration|^scratchpad/i;

/** The built package, as an install would lay it out. */
function installed(): Record<string, Buffer> {
  execFileSync('npm', ['run', '-s', 'build'], { cwd: REPOSITORY, stdio: 'inherit' });
  const paths = fastGlob.sync(['package.json', 'dist/**'], { cwd: REPOSITORY });
  return Object.fromEntries(
    paths.map((path) => [`node_modules/agentlint/${path}`, fs.readFileSync(join(REPOSITORY, path))]),
  );
}

/** Puts a marker beside our hook, which notes the event. */
function withMarker(files: Record<string, string>, { tool }: BadEdit): Record<string, string | object> {
  const afterEdit = hookTools().find(({ id }) => id === tool)?.afterEdit;
  const marked = Object.entries(files).map(([path, text]) => {
    if (!afterEdit || !path.endsWith(afterEdit.file)) return [path, text];
    const settings = JSON.parse(text) as { hooks: Record<string, object[]> };
    settings.hooks[afterEdit.event]?.push(afterEdit.entry(NOTE_EVENT));
    return [path, settings];
  });
  return Object.fromEntries(marked) as Record<string, string | object>;
}

async function observeEdit(edit: BadEdit, version: string, ours: Record<string, Buffer>): Promise<Entry> {
  const files = { ...withMarker(filesOf(edit, 'before'), edit), ...ours };
  const { calls, hooks, sent, problems } = await observe(edit.tool, version, { files }, edit);
  const heard = /agentlint found .*\n.*\n {2}help: [^<\n]*/.exec(sent)?.[0].split('\n');
  if (!heard) throw new Error(`the model did not hear of it: ${JSON.stringify({ calls, problems })}`);
  const fields = Object.entries(JSON.parse(hooks[0] ?? '{}') as object).filter(([key]) => !UNSTABLE.test(key));
  const event = Object.fromEntries(fields);
  const { answer = {} } = await withTree({ files: filesOf(edit, 'after') }, (root) =>
    answerHook(JSON.stringify(event).replaceAll('{{ROOT}}', root), root),
  );
  return { digest: digestOfEdit(edit), version, event, answer, heard };
}

/** Records what the model hears after each bad edit. With `latest`, tries the newest versions and writes nothing. */
export async function runFeedback(edits: readonly BadEdit[], latest = false): Promise<void> {
  const ours = edits.length > 0 ? installed() : {};
  for (const edit of edits) {
    const version = latest ? latestVersion(edit.tool) : DRIVERS[edit.tool].pinned;
    try {
      const entry = await observeEdit(edit, version, ours);
      if (!latest) record(edit, entry);
      console.log(`ok    ${titleOf(edit)} (${version}): ${entry.heard[1]}`);
    } catch (error) {
      console.log(`FAIL  ${titleOf(edit)} (${version}): ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}
