import { posix } from 'node:path';
import type { CreateNodes, PostTasksExecution, PreTasksExecution } from '@nx/devkit';
import { hiddenOutput, printThroughNx } from './after-tasks';
import { hashVariables } from './before-tasks';
import { DAEMON_VARIABLE, IS_UNDER_DAEMON } from './environment';
import { inferProjects } from './infer';
import type { PluginOptions } from './options';
import { checkEarly } from './plan/current';
import { MANIFESTS } from './plan/types';

export const name = 'agentlint';

// Nx's own plugins take longer to load than this one, so its process has time to spare before the first call.
if ('NX_PLUGIN_WORKER' in globalThis && !IS_UNDER_DAEMON) {
  // What fails here comes up again in that call.
  setImmediate(() => checkEarly(process.cwd()).catch(() => {}));
}

// Nx takes the deletion of any file that matches to affect every project, so only those that define projects do.
export const createNodes: CreateNodes<PluginOptions> = [
  '**/{project,package}.json',
  async (manifests, options, context) => {
    // Before Nx 19 a plugin is called for one file at a time, and this one has nothing to add.
    if (!Array.isArray(manifests)) return [];
    const projects = await inferProjects(manifests, options, context);
    const found = new Set(manifests);
    return Object.entries(projects).map(([root, project]) => {
      const source = MANIFESTS.map((manifest) => posix.join(root, manifest)).find((file) => found.has(file));
      return [source ?? 'nx.json', { projects: { [root]: project } }];
    });
  },
];

/** The name under which Nx 22 looks for it. */
export const createNodesV2 = createNodes;

export const preTasksExecution: PreTasksExecution<PluginOptions> = async (_, context) => {
  // Without the variables only our own tasks fail, and they say why.
  const variables = await hashVariables(context).catch(() => ({}));
  // The daemon, and an Nx command that a task starts, still hold those of an earlier run.
  const earlier = Object.keys(process.env).filter((key) => key.startsWith('AGENTLINT_NX_') && process.env[key]);
  for (const key of earlier) process.env[key] = '';
  Object.assign(process.env, variables, IS_UNDER_DAEMON && { [DAEMON_VARIABLE]: 'true' });
};

const printHidden: PostTasksExecution<PluginOptions> = async (_, context) => {
  const text = await hiddenOutput(context).catch(() => '');
  if (text) printThroughNx(text.trimEnd());
};

// Nx sends the hook every task's details, which takes long and is of no use where what it prints is lost.
export const postTasksExecution = IS_UNDER_DAEMON ? undefined : printHidden;
