import fs from 'node:fs';
import { digestOf, type Observed } from '@agentlint/api';
import { installedFiles } from '../installation';

/** Two builds from git can carry one version number, so the code itself is hashed. */
export function digestOfBuild(observed: Observed): string {
  const files = installedFiles();
  for (const file of files) observed.files.add(file);
  return digestOf(files.map((file) => digestOf(fs.readFileSync(file))).join());
}
