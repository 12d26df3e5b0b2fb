import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import manifest from '../../package.json';

declare module 'vitest' {
  interface ProvidedContext {
    nxVersion: string;
    /** A folder with package.json, the lockfile and node_modules, which tests must not change. */
    installed: string;
  }
}

/** Installs the packed package beside Nx, once for all end-to-end tests. AGENTLINT_TEST_NX picks another version. */
export default function installWithNx(project: TestProject): () => void {
  const cwd = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'agentlint-installed-')));
  const nxVersion = process.env.AGENTLINT_TEST_NX ?? manifest.devDependencies.nx.replace('^', '');
  const packages = [project.getProvidedContext().tarball, `nx@${nxVersion}`];
  fs.writeFileSync(join(cwd, 'package.json'), '{ "name": "workspace", "private": true }\n');
  const flags = ['--save-dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...flags, ...packages], { cwd, stdio: 'pipe' });
  project.provide('nxVersion', nxVersion);
  project.provide('installed', cwd);
  return () => fs.rmSync(cwd, { recursive: true, force: true });
}
