import fs from 'node:fs';
import { join } from 'node:path';
import type { Node, Parser } from 'web-tree-sitter';
import { WASM_FILES } from './wasm-files';

let parser: Parser | undefined;
let loading: Promise<void> | undefined;

/** Must have finished on this thread before any Python is parsed. */
export function loadPythonParser(): Promise<void> {
  return (loading ??= load());
}

async function load(): Promise<void> {
  const { Language, Parser } = require('web-tree-sitter') as typeof import('web-tree-sitter');
  await Parser.init({ locateFile: () => wasmPath(WASM_FILES.runtime) });
  const grammar = await Language.load(fs.readFileSync(wasmPath(WASM_FILES.grammar)));
  parser = new Parser().setLanguage(grammar);
}

/** The build copies each file next to the bundles. Run from source, it is still in its package. */
function wasmPath({ built, source }: { readonly built: string; readonly source: string }): string {
  const path = join(__dirname, built);
  return fs.existsSync(path) ? path : require.resolve(source);
}

/** The tree lives in wasm memory, which nothing collects: no node may outlast `read`. */
export function withTree<T>(code: string, read: (root: Node) => T): T {
  const tree = parser?.parse(code);
  if (!tree) throw new Error('the Python parser is not loaded');
  try {
    return read(tree.rootNode);
  } finally {
    tree.delete();
  }
}
