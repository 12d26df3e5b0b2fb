import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';
import { mayHaveHooks } from '@agentlint/harness/hooks/view';
import { hasMentions } from '../mentions';
import bundledFileMissing from './bundled-file-missing';
import globsMatchNothing from './globs-match-nothing';
import hookPackageScript from './hook-package-script';
import justRecipeMissing from './just-recipe-missing';
import linkMissing from './link-missing';
import makeTargetMissing from './make-target-missing';
import nxTaskMissing from './nx-task-missing';
import otherRepository from './other-repository';
import packageMissing from './package-missing';
import pathCase from './path-case';
import pathMissing from './path-missing';
import scriptMissing from './script-missing';
import { namingShipped } from './shipped-hint';
import versionOutdated from './version-outdated';
import wrongPackageManager from './wrong-package-manager';

export const DRIFT_RULES: readonly HarnessRule[] = [
  globsMatchNothing,
  ...onlyWhere(mayHaveHooks, [hookPackageScript]),
  versionOutdated,
  ...onlyWhere(hasMentions, [
    bundledFileMissing,
    justRecipeMissing,
    linkMissing,
    makeTargetMissing,
    nxTaskMissing,
    otherRepository,
    packageMissing,
    pathCase,
    pathMissing,
    scriptMissing,
    wrongPackageManager,
  ]),
].map(namingShipped);
