import { join } from 'node:path';
import { withTree } from '@agentlint/testing';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import * as library from '../libs/api/src/library';
import { publicTypes } from './build-types';

// Each name is a promise to users. Add to these lists, and take nothing out.
const VALUES = 'InputError RuleTester can defineRule diff formatReport harnessesOf lint references'.split(' ');
const TYPES =
  `CheckedFile Declaration DiffChange DiffOptions DiffReport TokenChange Failure FileConfig Finding Fix FormatOptions ImportedFile InvalidCase Kind LintOptions LintResult
  MapNode MissingPath Node Problem Report ReportFormat Rule RuleContext Severity SkippedFile SourceFile StartedScript
  Summary TestOptions TestTree ToolHarness ToolId ValidCase
  StartOptions Verdict VerdictReport`.split(/\s+/);

let program, declarations;
beforeAll(async () => {
  await withTree({ files: { 'index.d.ts': await publicTypes() } }, (root) => {
    const file = join(root, 'index.d.ts');
    program = ts.createProgram([file], { strict: true, types: [], lib: ['lib.es2023.d.ts'] });
    declarations = program.getSourceFile(file);
  });
}, 180_000);

it('exports the promised names, and no others', () => {
  const checker = program.getTypeChecker();
  const declared = checker.getExportsOfModule(checker.getSymbolAtLocation(declarations)).map(({ name }) => name);
  expect(declared.sort()).toEqual([...VALUES, ...TYPES].sort());
  expect(Object.keys(library).sort()).toEqual(VALUES);
});

it('compiles with no other types at hand', () => {
  expect(program.getSemanticDiagnostics(declarations).map(({ messageText }) => messageText)).toEqual([]);
});

it("shows none of the engine's classes but those that a rule meets", () => {
  const classes = declarations.statements.filter(ts.isClassDeclaration).map(({ name }) => name.text);
  expect(classes.sort()).toEqual(['InputError', 'Lines', 'RuleTester', 'SourceFile']);
  expect(declarations.text).not.toMatch(/\b(?:Catalog|FileKind|Footprint)\b/);
});
