import type { Reference, SourceFile } from '@agentlint/engine';
import { isWindowsProgram } from '@agentlint/harness/hooks/script-text';
import { scriptUsesIn, type ScriptUse } from '@agentlint/harness/hooks/script-uses';
import type { MissingPath } from '@agentlint/harness/settings/paths';
import { rangeOf, stringAt } from '@agentlint/syntax';
import { COMMAND_PATHS } from './settings';

/** The scripts that Claude Code's status line and helper commands need. The `event` of each is its setting. */
function helperScriptsOf(file: SourceFile): ScriptUse[] {
  return COMMAND_PATHS.flatMap((keys) => {
    const command = stringAt(file.data, ...keys);
    return command ? scriptUsesIn(file, command, keys[0] ?? '').filter((use) => !use.guarded) : [];
  });
}

export const missingScripts: Reference<(MissingPath & { setting: string })[]> = ({ file, workspace, config }) =>
  file
    .derive(helperScriptsOf)
    .filter(({ path }) => !config.shipped && workspace.status(path) === 'missing')
    .map((use) => ({
      range: rangeOf(use),
      setting: use.event,
      written: use.path,
      nearest: workspace.nearest(use.path),
    }));

export const unrunnableScripts: Reference<ScriptUse[]> = ({ file, workspace }) =>
  file
    .derive(helperScriptsOf)
    .filter(
      ({ path, interpreter }) => !interpreter && !isWindowsProgram(path) && workspace.isExecutable(path) === false,
    );
