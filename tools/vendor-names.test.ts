import fs from 'node:fs';
import { TOOLBOX } from '@agentlint/tools';
import fastGlob from 'fast-glob';
import ts from 'typescript';
import { expect, it } from 'vitest';

// What is known of a tool belongs in its folder. Shared code that names one would pass over the next tool to be added.

const SHARED = 'libs/{harness,rules,drift,access,format,engine}/src/**/*.ts';
/** A rule's page shows real files, and cites a vendor. */
const DOCUMENTATION = {
  files: ['**/{examples,citations}.ts'],
  keys: new Set(['description', 'examples', 'source']),
};

/** Frontmatter parsers are named after the tool that they were taken from, and several tools share each. */
const isParserName = ({ parent }) => /\bdialect\b|frontmatterAs/.test(parent.getText());

const ids = new Set([...TOOLBOX.tools, ...TOOLBOX.kinds].map(({ id }) => id));
const folders = TOOLBOX.tools.flatMap(({ signs }) => signs).map((sign) => sign.split('/')[0]);
const ownPaths = new Set(folders.filter((folder) => folder !== '.github'));
const names = new RegExp(`\\b(?:${TOOLBOX.tools.map(({ name }) => name.split(' ')[0]).join('|')})\\b`);
const prefixes = new RegExp(`^(?:${TOOLBOX.tools.map(({ id }) => id.toUpperCase()).join('|')})_`);

function namesVendor(node) {
  if (ts.isIdentifier(node)) return prefixes.test(node.text);
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateLiteralToken(node)) return false;
  const { text } = node;
  return (
    (ids.has(text) && !isParserName(node)) || names.test(text) || text.split(/[\s/']/).some((one) => ownPaths.has(one))
  );
}

function vendorNamesIn(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const found = [];
  const visit = (node) => {
    if (ts.isImportDeclaration(node) || (ts.isPropertyAssignment(node) && DOCUMENTATION.keys.has(node.name.getText())))
      return;
    if (namesVendor(node))
      found.push(`${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1} ${node.getText()}`);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}

it('keeps the names of tools, their kinds and their folders out of shared code', () => {
  const files = fastGlob.sync(SHARED, { ignore: ['**/*.{test,e2e}.ts', '**/testing/**', ...DOCUMENTATION.files] });
  expect(files.length).toBeGreaterThan(100);
  expect(files.flatMap((file) => vendorNamesIn(file, fs.readFileSync(file, 'utf8')))).toEqual([]);
});

it.each([
  "file.platform === 'cursor'",
  "kinds = ['gemini-settings']",
  'message = `so Claude Code skips ${name}`',
  "read('.codex/config.toml')",
  'CLAUDE_HOOKS.events',
])('finds %s', (code) => {
  expect(vendorNamesIn('rule.ts', code)).toHaveLength(1);
});
