import { isWithin, relativePath, escapeGlob, type Area, type ConfigLayer, type FolderConfig } from '@agentlint/engine';

/** The folder's own agentlint.json, after the files that it extends. */
export function ownLayers(config: FolderConfig, folder: string): ConfigLayer[] {
  return config.layers.filter((layer) => layer.folder === folder);
}

/** Lints a pack's config file as `kind`, which gives findings about the whole folder a file to stand in. */
export function configArea(root: string, kind: string, file: string | undefined): Area[] {
  if (file === undefined || !isWithin(file, root)) return [];
  return [{ root, kind, patterns: [escapeGlob(relativePath(root, file))] }];
}
