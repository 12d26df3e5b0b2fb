import { DATA_AREAS } from '@agentlint/engine';
import { defineRule, kindsWhere } from '@agentlint/harness';
import { isBarePlaceholder, parsedConfig } from '@agentlint/harness/settings/parsed';
import { JSON_KINDS } from '@agentlint/harness/settings/reading';
import { describeNode } from '@agentlint/harness/shape';
import { claudeDocs } from '../citations';
import { lossOf } from './loss';

export default defineRule({
  id: 'syntax/top-level-type',
  severity: 'error',
  kinds: kindsWhere((kind) => JSON_KINDS(kind) && !kind.holdsList),
  blocks: DATA_AREAS,
  description: 'A JSON file holds a list or a single value where its tool expects an object.',
  source: claudeDocs('settings'),
  examples: {
    wrong: { files: { '.claude/settings.json': '[{ "model": "opus" }]\n' } },
    right: { files: { '.claude/settings.json': '{ "model": "opus" }\n' } },
  },
  check({ file, report }) {
    const { data } = parsedConfig(file);
    if (!data || data.type === 'map' || isBarePlaceholder(file.text, data)) return;
    report({
      start: data.start,
      end: data.type === 'list' ? data.start + 1 : data.end,
      message: `the top level is ${describeNode(data)} but must be an object, so ${lossOf(file)}`,
      help: 'Write one object: { "key": value }.',
    });
  },
});
