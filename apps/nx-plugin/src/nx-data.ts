import fs from 'node:fs';
import { join, resolve } from 'node:path';
import type { ProjectConfiguration, ProjectGraph as NxGraph } from '@nx/devkit';

// What Nx keeps on disk between commands. It is read directly, since loading Nx's own readers takes longer than all
// the rest of the plugin's work.

export type Projects = Readonly<Record<string, ProjectConfiguration>>;

export function dataFolderOf(root: string): string {
  const { NX_WORKSPACE_DATA_DIRECTORY, NX_PROJECT_GRAPH_CACHE_DIRECTORY } = process.env;
  return resolve(root, NX_WORKSPACE_DATA_DIRECTORY ?? NX_PROJECT_GRAPH_CACHE_DIRECTORY ?? '.nx/workspace-data');
}

export function readText(file: string): string | undefined {
  try {
    return fs.readFileSync(file, 'utf8');
  } catch {
    return undefined;
  }
}

/** Undefined where the file is missing or damaged. */
export function readJson<T>(file: string): T | undefined {
  try {
    return JSON.parse(readText(file) ?? '') as T;
  } catch {
    return undefined;
  }
}

export function projectsOf({ nodes }: Pick<NxGraph, 'nodes'>): Projects {
  return Object.fromEntries(Object.entries(nodes).map(([name, node]) => [name, node.data]));
}

export function readGraph(root: string): NxGraph | undefined {
  const graph = readJson<NxGraph>(join(dataFolderOf(root), 'project-graph.json'));
  return graph?.nodes && graph;
}

type FileList = readonly { readonly file: string }[];

/** The files that Nx hashes, each with the name of its project, or '' outside them all. Empty if Nx left no list. */
export function readHashedFiles(root: string): ReadonlyMap<string, string> {
  const { fileMap } =
    readJson<{ fileMap?: { projectFileMap?: Record<string, FileList>; nonProjectFiles?: FileList } }>(
      join(dataFolderOf(root), 'file-map.json'),
    ) ?? {};
  const owners = new Map<string, string>();
  for (const [name, files] of Object.entries({ ...fileMap?.projectFileMap, '': fileMap?.nonProjectFiles ?? [] })) {
    for (const { file } of files) owners.set(file, name);
  }
  return owners;
}
