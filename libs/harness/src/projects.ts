import { childOf, parentOf, type Workspace } from '@agentlint/engine';
import { parseJson, stringsOf, valueAt, type Node } from '@agentlint/syntax';

/** A JSON file such as package.json, read leniently and parsed once. */
export function jsonAt(path: string, workspace: Workspace): Node | undefined {
  return workspace.shared(parseFile, path);
}

function parseFile(path: string, workspace: Workspace): Node | undefined {
  const text = workspace.read(path);
  try {
    return text === undefined ? undefined : parseJson(text, 'jsonc').data;
  } catch {
    // Past a limit, and not ours to report.
    return undefined;
  }
}

/** The innermost project around a folder, with the Nx tags that its own files declare. */
export function projectAround(folder: string, workspace: Workspace): { root: string; tags: string[] } {
  const project = jsonAt(childOf(folder, 'project.json'), workspace);
  const manifest = jsonAt(childOf(folder, 'package.json'), workspace);
  if (!project && !manifest && folder !== '') return projectAround(parentOf(folder), workspace);
  const tags = [...stringsOf(valueAt(project, 'tags')), ...stringsOf(valueAt(manifest, 'nx', 'tags'))];
  return { root: folder, tags: tags.map((tag) => tag.value) };
}
