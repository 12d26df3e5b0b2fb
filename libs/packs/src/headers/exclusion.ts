import {
  foldersUp,
  isWithin,
  matchesGlobs,
  nameOf,
  relativePath,
  type Exclusion,
  type FileKind,
  type Reference,
} from '@agentlint/engine';
import { headerSettings, sectionAt } from './settings';

/** Such as `.claude`. `.github` is mostly not an agent's. */
function foldersOf(toolKinds: readonly FileKind[]): Set<string> {
  const firstSegments = toolKinds.flatMap((kind) => kind.patterns).map((pattern) => pattern.split('/', 1)[0] ?? '');
  return new Set(firstSegments.filter((name) => name.startsWith('.') && name !== '.github'));
}

/** Why a Markdown file under the marker needs no header. */
export function exclusionBeside(toolKinds: readonly FileKind[]): Reference<Exclusion | undefined> {
  const toolFolders = foldersOf(toolKinds);
  return ({ file, workspace, config, resolve }) => {
    if (sectionAt(config, file.root) === false) return { reason: 'the headers pack is off in its folder' };
    const { ignore, configFile } = resolve(headerSettings);
    const path = relativePath(file.root, file.path);
    if (matchesGlobs(path, ignore)) {
      const by = `ignored by ${nameOf(configFile)}`;
      return { reason: by, counts: { [`Markdown files ${by}`]: 1 } };
    }
    const folders = path.split('/').slice(0, -1);
    const supportsAgent =
      folders.some((name) => toolFolders.has(name)) ||
      (folders.includes('skills') &&
        foldersUp(file.folder).some((folder) => isWithin(folder, file.root) && workspace.hasFile(folder, 'SKILL.md')));
    return supportsAgent ? { reason: "an agent's support file, which needs no planning header" } : undefined;
  };
}
