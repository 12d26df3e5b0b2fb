import { relativePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { contextAtStart } from '@agentlint/harness/context/context';
import { importWalk } from '@agentlint/harness/imports/faults';
import type { Import } from '@agentlint/harness/imports/index';
import { quote, rangeOf } from '@agentlint/syntax';
import { memoryAt } from '../memory';
import { claudeDocs } from '../sources';

const example = (header: string) => ({
  files: {
    '.claude/rules/style.md': '---\npaths: "src/**"\n---\n\n@../../docs/style.md\n',
    'docs/style.md': `${header}Keep changes small.\n`,
    'src/app.ts': 'export {};\n',
  },
});

/** Not those that an earlier file brings in at the start anyway. */
const unscoped: Reference<Import[]> = ({ file, workspace, resolve }) => {
  if (!file.text.includes('@') || memoryAt(file.path, workspace).paths.length === 0) return [];
  const imports = resolve(importWalk)?.imports.filter(({ hop, outcome }) => hop === 1 && outcome === 'loaded') ?? [];
  return imports.filter(({ path }) =>
    contextAtStart('claude', file.root, workspace).files.some(
      (one) => one.file === path && one.importedBy === file.path,
    ),
  );
};

export default defineRule({
  id: 'scoped/import-always-loads',
  severity: 'warning',
  kinds: ['claude-rule'],
  description: "A rule with 'paths' imports a file, which Claude Code loads whether or not the paths match.",
  source: claudeDocs('memory'),
  references: { unscoped },
  examples: { wrong: example(''), right: example('---\npaths: "src/**"\n---\n\n') },
  check({ file, references, report }) {
    for (const { path = '', ...one } of references.unscoped) {
      report({
        ...rangeOf(one),
        message: `'paths' does not hold for what the rule imports, so Claude Code loads ${quote(relativePath(file.root, path))} at every start`,
        help: "Drop the '@' and say when to read the file, move its text here, or give it the same 'paths'.",
      });
    }
  },
});
