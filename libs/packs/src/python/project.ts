import type { Reference, Workspace } from '@agentlint/engine';
import { locatePackage, type Location } from './location';
import type { Manifest } from './manifest';
import { optInOf, sectionsOver, type Section } from './opt-in';
import { PythonPackage } from './package';
import { settingsOf, type PythonSettings } from './settings';

export interface PythonProject {
  readonly settings: PythonSettings;
  readonly manifest?: Manifest;
  readonly location: Location;
  readonly package?: PythonPackage;
}

/** The project that a file belongs to, worked out once for all its files. Throws at a mistake in its config. */
export const pythonProject: Reference<PythonProject | undefined> = ({ file: { root }, workspace, config }) =>
  workspace.shared(projectFor, JSON.stringify([root, sectionsOver(root, config)]));

function projectFor(key: string, workspace: Workspace): PythonProject | undefined {
  const [root, sections] = JSON.parse(key) as [string, Section[]];
  const optIn = optInOf(root, sections, workspace);
  if (!optIn) return undefined;
  const { manifest } = optIn;
  const settings = settingsOf(optIn, workspace);
  const location = locatePackage(root, optIn, workspace);
  const found =
    location.status === 'found' ? new PythonPackage({ root, ...location }, settings, manifest, workspace) : undefined;
  return { settings, manifest, location, package: found };
}
