import type { ExecutorContext } from '@nx/devkit';
import type { ExecutorOptions } from './options';
import { INPUTS_PROJECT } from './own-projects';
import { runTasks } from './run/run-tasks';
import { warningsUnderDaemon } from './run/warnings';
import { writtenUnderDaemon } from './run/written';

/** One task in a process of its own, as under `--batch=false`. */
export default async function lint(options: ExecutorOptions, context: ExecutorContext): Promise<{ success: boolean }> {
  const { projectName: project = '', targetName: target = '' } = context;
  const outcomes = await runTasks([{ id: `${project}:${target}`, project, target, options }], context);
  const [outcome] = outcomes;
  const output =
    project === INPUTS_PROJECT.name
      ? writtenUnderDaemon(outcomes, context) + warningsUnderDaemon(outcomes, context)
      : outcome?.output;
  await new Promise((written) => process.stdout.write(output ?? '', written));
  return { success: outcome?.success ?? false };
}
