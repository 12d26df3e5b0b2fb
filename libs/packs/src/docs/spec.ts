import type { Reference } from '@agentlint/engine';
import { stringAt, type StringNode } from '@agentlint/syntax';
import { fieldOf } from '../fields';
import { linkedPath, markdownPathOf } from '../local-link';

/** A plan's `meta.spec`, where it names a Markdown file that is not there. */
export const missingSpec: Reference<{ readonly spec: StringNode; readonly nearest?: string } | undefined> = ({
  file,
  workspace,
}) => {
  const spec = fieldOf(file, 'doctype')?.value === 'plan' ? stringAt(file.data, 'meta', 'spec') : undefined;
  const written = spec && markdownPathOf(spec.value);
  if (!spec || written === undefined) return undefined;
  const folders = written.startsWith('.') ? [file.folder] : [file.root, file.folder, ''];
  const paths = folders.map((folder) => linkedPath(folder, written));
  if (paths.some((path) => workspace.status(path) !== 'missing')) return undefined;
  return { spec, nearest: paths[0] && workspace.nearest(paths[0]) };
};
