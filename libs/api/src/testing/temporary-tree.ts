import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { lazy } from '@agentlint/syntax';

const os = lazy(() => require('node:os') as typeof import('node:os'));

/** A small workspace for a test. An object is written as JSON. */
export interface TestTree {
  readonly files?: Readonly<Record<string, string | Uint8Array | object>>;
  /** Paths that get the executable bit. */
  readonly executable?: readonly string[];
  /** From link to target. */
  readonly symlinks?: Readonly<Record<string, string>>;
}

export function writeTree(root: string, { files = {}, executable = [], symlinks = {} }: TestTree): void {
  const place = (path: string): string => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    fs.writeFileSync(place(path), isRaw ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
  for (const [link, target] of Object.entries(symlinks)) fs.symlinkSync(target, place(link));
  for (const path of executable) fs.chmodSync(join(root, path), 0o755);
}

/** Writes the tree to a temporary folder, which is a workspace of its own, and removes it after `use`. */
export async function withTree<T>(tree: TestTree, use: (root: string) => T | Promise<T>): Promise<T> {
  const root = fs.realpathSync(fs.mkdtempSync(join(os().tmpdir(), 'agentlint-')));
  try {
    fs.mkdirSync(join(root, '.git'));
    writeTree(root, tree);
    return await use(root);
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
