import type { ExecutorContext } from '@nx/devkit';
import type { ExecutorOptions } from './options';
import { runTasks } from './run/run-tasks';

/** One task in a process of its own, as under `--batch=false`. */
export default async function lint(options: ExecutorOptions, context: ExecutorContext): Promise<{ success: boolean }> {
  const { projectName: project = '', targetName: target = '' } = context;
  const [outcome] = await runTasks([{ id: `${project}:${target}`, project, target, options }], context);
  await new Promise((written) => process.stdout.write(outcome?.output ?? '', written));
  return { success: outcome?.success ?? false };
}
