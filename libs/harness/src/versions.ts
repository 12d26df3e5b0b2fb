import type { SourceFile, ToolVersions, Workspace } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import { jsonAt } from './projects';
import type { ToolId } from './tool';
import { toolboxOf } from './toolbox';

const EXACT_VERSION = /^[=v]*(\d+\.\d+\.\d+(?:[-+]\S+)?)$/;
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies'];

/** The tools that the workspace's package.json holds at one exact version. A range pins nothing. */
export function pinnedVersions(workspace: Workspace): ToolVersions | undefined {
  return workspace.dependOnValue('pinned-tools', () => {
    const manifest = jsonAt('package.json', workspace);
    const pins = toolboxOf(workspace).tools.flatMap(({ id, npmPackage }) => {
      const wanted = npmPackage && DEPENDENCY_KEYS.map((key) => stringAt(manifest, key, npmPackage)).find(Boolean);
      const version = wanted && EXACT_VERSION.exec(wanted.value.trim())?.[1];
      return version ? [[id, version] as const] : [];
    });
    return pins.length > 0 ? Object.fromEntries(pins) : undefined;
  });
}

/** The version that the team uses of the file's own tool, or of another that reads it. Undefined means the newest. */
export function versionOf(file: SourceFile, tool: ToolId | undefined = file.platform as ToolId): string | undefined {
  return tool && file.toolVersions[tool];
}

/** Negative where `a` is the older. A suffix such as `-beta.1` is not compared. */
export function compareVersions(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) => version.split('.', 3).map((part) => parseInt(part, 10)));
  return left.map((part, at) => part - (right[at] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
