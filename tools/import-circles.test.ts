import fs from 'node:fs';
import { relative, resolve } from 'node:path';
import fastGlob from 'fast-glob';
import ts from 'typescript';
import { expect, it } from 'vitest';
import base from '../tsconfig.base.json';

const { options } = ts.parseJsonConfigFileContent({ ...base, files: [] }, ts.sys, resolve('.'));

/** What a file loads when it runs, at once or later. `import type` loads nothing, and `import { type A }` does. */
function loadedBy(file) {
  const source = ts.createSourceFile(file, fs.readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  const names = [];
  (function visit(node) {
    if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) names.push(node.moduleSpecifier.text);
    if (ts.isExportDeclaration(node) && !node.isTypeOnly) names.push(node.moduleSpecifier?.text);
    if (ts.isCallExpression(node) && ['import', 'require'].includes(node.expression.getText(source)))
      names.push(node.arguments[0]?.text);
    ts.forEachChild(node, visit);
  })(source);
  return names
    .filter((name) => /^(?:\.|@agentlint\/)/.test(name))
    .map((name) => ts.resolveModuleName(name, resolve(file), options, ts.sys).resolvedModule?.resolvedFileName)
    .flatMap((path) => (path ? relative('.', path).replaceAll('\\', '/') : []));
}

function circlesIn(graph) {
  const circles = [];
  const seen = new Set();
  const visit = (file, chain) => {
    if (chain.includes(file)) circles.push([...chain.slice(chain.indexOf(file)), file].join(' > '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of graph.get(file) ?? []) visit(next, [...chain, file]);
  };
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

it('has no file that loads itself through others', () => {
  const files = fastGlob.sync(['{apps,libs}/*/src/**/*.ts', 'tools/**/*.ts'], { ignore: ['**/*.{test,e2e}.ts'] });
  const graph = new Map(files.map((file) => [file, loadedBy(file)]));
  expect(circlesIn(graph)).toEqual([]);

  // The same search finds one that goes through an alias and an `import()`.
  graph.get('apps/cli/src/commands/check.ts').push('apps/cli/src/commands/index.ts');
  graph.get('libs/engine/src/index.ts').push('libs/api/src/catalog.ts');
  expect(circlesIn(graph).join('\n')).toMatch(/commands\/check\.ts[^]*catalog\.ts|catalog\.ts[^]*commands\/check\.ts/);
});
