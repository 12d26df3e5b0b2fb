import fs from 'node:fs';
import { dirname, join } from 'node:path';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import {
  causeOf,
  firstAgent,
  firstInstructions,
  firstRule,
  firstSkill,
  formatFailures,
  InputError,
  resolvePath,
  type FirstFiles,
  type Site,
} from '@agentlint/api';
import { projectRootIn } from './nx-package';

type Generator<O> = (tree: Tree, options: O & { readonly project?: string }) => Promise<GeneratorCallback>;

export const instructions = generatorOf<object>(firstInstructions);
export const skill = generatorOf(firstSkill);
export const agent = generatorOf(firstAgent);
export const rule = generatorOf(firstRule);

function generatorOf<O>(plan: (site: Site, options: O) => FirstFiles | Promise<FirstFiles>): Generator<O> {
  return async (tree, options) => {
    try {
      const { files, links = [], notes } = await plan(siteOf(tree, options.project), options);
      for (const { path, text } of files) tree.write(path, text);
      // Nx's tree cannot hold a link. A dry run does not call this.
      return () => {
        for (const { path, target } of links) console.log(link(tree.root, path, target));
        for (const note of notes) console.log(note);
      };
    } catch (error) {
      throw error instanceof InputError ? new Error(formatFailures(error.failures).trimEnd()) : error;
    }
  };
}

function siteOf(tree: Tree, project: string | undefined): Site {
  const { root } = tree;
  return {
    root,
    folder: project === undefined ? '' : resolvePath('', projectRootIn(tree, project)),
    unsaved: tree.listChanges().flatMap(({ path, content }) => (content ? { path, text: content.toString() } : [])),
    // The tree does not see a link that leads nowhere.
    exists: (path) => tree.exists(path) || isLink(join(root, path)),
    read: (path) => tree.read(path)?.toString(),
  };
}

function isLink(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

function link(root: string, path: string, target: string): string {
  try {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.symlinkSync(target, join(root, path), 'dir');
    return `LINK ${path} -> ${target}`;
  } catch (error) {
    throw new Error(`Cannot link ${path} to ${target}: ${causeOf(error)}. The other files were written.`, {
      cause: error,
    });
  }
}
