import type { SourceFile } from '@agentlint/engine';
import { kindOf, type Toolbox } from '@agentlint/harness';
import type { PathBase } from '@agentlint/harness/repository-facts';

/** A tool's variable at the start of a path. */
export interface Anchor {
  /** As written, with the slash after it. */
  readonly text: string;
  readonly base: PathBase;
}

const VARIABLE = /^\$(?:\{(\w+)\}|(\w+))\//;
const CONVENTIONAL =
  /^([^/]+)\/(?:(?:settings|mcp|hooks|config)\.(?:json|toml)|(?:agents|commands|skills|rules|hooks|plans|worktrees|prompts|instructions)\/?)$/;

const pathVariables = ({ tools }: Toolbox): ReadonlyMap<string, PathBase> =>
  new Map(tools.flatMap((tool) => Object.entries(tool.pathVariables ?? {})));

const conventionFolders = ({ tools, common }: Toolbox): ReadonlySet<string> =>
  new Set([common, ...tools].flatMap((owner) => owner.conventionFolders ?? []));

export function anchorOf(written: string, file: SourceFile): Anchor | undefined {
  const [text, braced, bare] = VARIABLE.exec(written) ?? [];
  const base =
    text &&
    kindOf(file)
      .toolbox.derive(pathVariables)
      .get(braced ?? bare ?? '');
  return text && base ? { text, base } : undefined;
}

/** Naming such a path says where a tool would look, not that this repository has it. */
export function isToolConvention(path: string, file: SourceFile): boolean {
  const folder = CONVENTIONAL.exec(path)?.[1];
  return folder !== undefined && kindOf(file).toolbox.derive(conventionFolders).has(folder);
}
