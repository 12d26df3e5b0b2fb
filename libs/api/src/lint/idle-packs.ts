import { globToRegExp, isNamed, type Report } from '@agentlint/engine';
import type { Pack } from '@agentlint/packs';
import { PACKS } from '../built-ins';
import { openSession } from '../catalog';
import { planRuns, type LintOptions } from './options';

/** How to turn on each pack that a run was meant for and that was off: one that is selected, or any if nothing was checked. */
export function idlePackHints({ files, failures }: Report, options: LintOptions): string[] {
  // A git hook passes whatever is staged.
  if (failures?.length || options.respectIgnores) return [];
  const { select = [] } = options;
  const isWanted = ({ rules, meantFor }: Pack): boolean =>
    select.length > 0
      ? rules.some((rule) => select.some((name) => isNamed(rule, name)))
      : files.length === 0 && holdsMatch(options, meantFor);
  // Packs can share a file, which is then listed under one kind. Each pack with a config has that listed too.
  const isIdle = ({ kinds }: Pack): boolean => !files.some(({ kind }) => kinds.some(({ id }) => id === kind));
  return PACKS.filter((pack) => isWanted(pack) && isIdle(pack)).map(
    ({ name, turnOn }) => `The ${name} pack checked nothing. To turn it on, ${turnOn}.`,
  );
}

function holdsMatch(options: LintOptions, glob: string): boolean {
  return planRuns(options).some(({ target, session }) => {
    const { workspace } = openSession(session);
    const paths = [...target.files, ...target.folders.flatMap((folder) => workspace.allMatches(folder, ['**/*']))];
    return paths.some((path) => globToRegExp(glob).test(path));
  });
}
