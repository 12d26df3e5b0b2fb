import { DATA_AREAS, type Fix, type SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { isUnfilled } from '@agentlint/harness/layout/templates';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { JSON_KINDS } from '@agentlint/harness/settings/reading';
import { applyEdits, parseJson, rangeOf, trailingCommasIn, type JsonDialect } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { lossOf } from './loss';

const ALLOWED: Readonly<Record<string, string>> = {
  json: 'This file is strict JSON: no comments and no trailing commas.',
  'json-comments': 'This file may hold comments, but no trailing commas.',
  jsonc: 'This file may hold comments and trailing commas; the rest must be JSON.',
};

/** Once such a file loads, what it grants takes effect. */
const GRANTS = /allow|permission|trust|approv/i;

export default defineRule({
  id: 'syntax/invalid-json',
  severity: 'error',
  kinds: JSON_KINDS,
  blocks: DATA_AREAS,
  description: 'A JSON file does not parse in the dialect that its tool reads.',
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': '{ "model": "opus", }\n' } },
    right: { files: { '.claude/settings.json': '{ "model": "opus" }\n', 'opencode.json': '{ "share": "manual", }\n' } },
  },
  check({ file, report }) {
    const { problem } = parsedConfig(file);
    if (!problem || isUnfilled(file.text, file.root)) return;
    report({
      ...rangeOf(problem),
      message: `invalid JSON: ${problem.message}, so ${lossOf(file)}`,
      help: ALLOWED[file.syntax],
      fix: removeTrailingCommas(file),
    });
  },
});

function removeTrailingCommas({ text, syntax }: SourceFile): Fix | undefined {
  const edits = trailingCommasIn(text).map((comma) => ({ ...comma, text: '' }));
  if (edits.length === 0 || !parseJson(applyEdits(text, edits), syntax as JsonDialect).data) return undefined;
  return { title: 'Remove the trailing commas', edits, only: GRANTS.test(text) ? 'manual' : undefined };
}
