import { childOf, foldersUp, type Reference } from '@agentlint/engine';
import { MANIFEST } from '@agentlint/platforms/plugins/scope';

const TEMPLATE = /(?:^|\/)(?:generators|schematics)\/(?:[^/]+\/)*files[^/]*\//;

/** Whether the file is meant for other repositories: by the config, in a generator's template, or inside a plugin. */
export const isShipped: Reference<boolean> = ({ file, workspace, config }) =>
  config.shipped ||
  TEMPLATE.test(file.path) ||
  foldersUp(file.root).some((folder) => folder !== '' && workspace.isFile(childOf(folder, MANIFEST)));
