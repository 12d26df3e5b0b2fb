import { defineRule } from '@agentlint/engine';
import { toolName } from '@agentlint/platforms';
import { isBarePlaceholder, parsedConfig } from '@agentlint/platforms/settings/parsed';
import { JSON_KINDS, LIST_KINDS } from '@agentlint/platforms/settings/reading';
import { describeNode } from '@agentlint/platforms/shape';
import { claudeDocs } from '@agentlint/platforms/sources';

export default defineRule({
  id: 'syntax/top-level-type',
  severity: 'error',
  kinds: JSON_KINDS.filter((kind) => !LIST_KINDS.includes(kind)),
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
      message: `the top level is ${describeNode(data)} but must be an object, so ${toolName(file.platform)} takes nothing from this file`,
      help: 'Write one object: { "key": value }.',
    });
  },
});
