import { leavesWorkspace, resolvePath, type Reference } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { shellLinesOf } from '@agentlint/harness/hooks/commands';
import { commandsInFolders } from '@agentlint/harness/hooks/script-uses';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { isTemplateFolder } from '@agentlint/harness/layout/templates';
import { rangeInString } from '@agentlint/syntax';
import { MANAGERS, readPackageCommand } from './package-command';
import { packageAround, packageIn } from './packages';
import { missingScript, type StaleScript } from './scripts';

const RUNS_MANAGER = new RegExp(`\\b(?:${MANAGERS.join('|')}) `);
/** Such a command looks whether the script is there. */
const LOOKS_FIRST = /(?:grep|jq) .*package\.json|npm (?:pkg|run *\|)/;

/** The package scripts that a file's hooks run and that the package does not define. */
export const staleHookScripts: Reference<readonly StaleScript[]> = (context) => {
  const { file, workspace, config } = context;
  const lines = shellLinesOf(file).filter(({ node }) => RUNS_MANAGER.test(node.value) && !LOOKS_FIRST.test(node.value));
  if (lines.length === 0 || config.shipped || isTemplateFolder(file.root)) return [];
  // A plugin's hooks run in another project.
  if (hooksOf(file).inPlugin || kindOf(file).scope) return [];
  return lines.flatMap((line) =>
    commandsInFolders(file, line).flatMap(({ command: { words }, folder }) => {
      const [program, ...args] = words;
      if (!program || !MANAGERS.includes(program.text)) return [];
      const command = readPackageCommand({ program, args });
      const { script, directory, filters, scope } = command;
      if (!script || filters.length > 0 || scope || (directory && !/^[\w.][\w./-]*$/.test(directory.text))) return [];
      const from = resolvePath(folder, directory?.text ?? '');
      // A folder that is named and has no package of its own may be made later.
      const own = leavesWorkspace(from)
        ? undefined
        : (from === line.handler.root ? packageAround : packageIn)(from, workspace);
      return (own ? missingScript(command, [own], { program }, context) : [])
        .filter(({ name, manager, definedIn }) => !(manager === 'yarn' && name.includes(':') && definedIn))
        .map((stale) => ({ ...stale, range: rangeInString(file.text, line.node, stale.range) }));
    }),
  );
};
