import fs from 'node:fs';
import { join } from 'node:path';
import type { GeneratorCallback, Tree } from '@nx/devkit';
import {
  firstAgent,
  firstInstructions,
  firstRule,
  firstSkill,
  resolvePath,
  type FirstFiles,
  type Site,
} from '@agentlint/api';
import { forNx, unsavedIn, writeLinks } from './generator-support';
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
      return () => {
        writeLinks(tree, links);
        for (const { path, target } of links) console.log(`LINK ${path} -> ${target}`);
        for (const note of notes) console.log(note);
      };
    } catch (error) {
      throw forNx(error);
    }
  };
}

function siteOf(tree: Tree, project: string | undefined): Site {
  const { root } = tree;
  return {
    root,
    folder: project === undefined ? '' : resolvePath('', projectRootIn(tree, project)),
    unsaved: unsavedIn(tree),
    // The tree does not see a link that leads nowhere.
    exists: (path) => tree.exists(path) || isLink(join(root, path)),
    read: (path) => tree.read(path)?.toString(),
  };
}

function isLink(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
