import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ProjectGraph as NxGraph } from '@nx/devkit';
import { InputError, type ProjectGraph } from '@agentlint/api';
import { graphOf } from './graph';
import { projectsOf, readJson } from './nx-data';
import { resolveInNx } from './nx-package';

/** Asks the workspace's own Nx, which runs that workspace's plugins. */
export async function askNxForGraph(root: string): Promise<ProjectGraph> {
  const nx = nxCommandIn(root);
  const folder = fs.mkdtempSync(join(os.tmpdir(), 'agentlint-graph-'));
  try {
    const file = join(folder, 'graph.json');
    const { status, stdout, stderr } = spawnSync(process.execPath, [nx, 'graph', `--file=${file}`], {
      cwd: root,
      encoding: 'utf8',
      maxBuffer: 1 << 30,
    });
    const graph = status === 0 ? readJson<{ graph?: NxGraph }>(file)?.graph : undefined;
    if (graph) return graphOf(projectsOf(graph));
    const said = stripVTControlCharacters(`${stdout}\n${stderr}`)
      .trim()
      .replace(/\n\s*\n/g, '\n');
    throw new InputError({ message: `--nx: Nx could not work out the project graph.\n${said}` });
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

function nxCommandIn(root: string): string {
  if (!fs.existsSync(join(root, 'nx.json'))) {
    throw new InputError({ message: '--nx needs an Nx workspace, and there is no nx.json here or in a folder above.' });
  }
  const manifest = resolveInNx(root, 'package.json');
  const command = manifest && readJson<{ bin?: { nx?: string } }>(manifest)?.bin?.nx;
  if (manifest && command) return join(dirname(manifest), command);
  throw new InputError({
    message: "--nx needs the workspace's own Nx, which is not installed. Install its dependencies first.",
  });
}
