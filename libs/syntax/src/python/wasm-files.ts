/** Where each file comes from, and its path in the built package. */
export const WASM_FILES = {
  runtime: { source: 'web-tree-sitter/web-tree-sitter.wasm', built: 'vendor/web-tree-sitter.wasm' },
  // The grammar's own package has the same file, but also an install script that may need a compiler.
  grammar: { source: '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm', built: 'vendor/tree-sitter-python.wasm' },
} as const;
