import type { Reference } from '@agentlint/engine';
import { isShipped } from '@agentlint/harness/audience';
import { unseenAgentsMd } from './agents-md';
import { unseenToolFile } from './tool-files';
import type { Unseen } from './types';

export type { Unseen } from './types';

/** No tool is started in a folder such as .cursor, and a file there is not meant for the others. */
const IN_DOT_FOLDER = /(?:^|\/)\./;

/** What this file keeps from the tools in use, or holds and they never see. */
export const unseenInstructions: Reference<readonly Unseen[]> = (context) => {
  const { file, resolve } = context;
  if (file.name === 'AGENTS.override.md' || IN_DOT_FOLDER.test(file.root)) return [];
  const found = (file.kind === 'agents-md' ? unseenAgentsMd(context) : unseenToolFile(context)).filter(
    (one) => one !== undefined,
  );
  return found.length > 0 && resolve(isShipped) ? [] : found;
};
