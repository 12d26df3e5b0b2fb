import { defineRule } from '@agentlint/harness';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { CURSOR_RULE } from '../components';
import { headerOf, isBlank } from '@agentlint/harness/markdown/header';
import { fieldOf, unindentedItems } from './rule-header';

export default defineRule({
  id: 'cursor/manual-only',
  severity: 'info',
  kinds: ['cursor-rule'],
  description: "A rule has no description, no globs and no 'alwaysApply: true', so only an @-mention applies it.",
  source: CURSOR_RULE.source,
  examples: { wrong: ruleWith('alwaysApply: false'), right: ruleWith('description: House style\nalwaysApply: false') },
  check({ file, report }) {
    const { fields, frontmatter } = headerOf(file);
    if (!fields || !isBlank(fields, 'description') || !isBlank(fields, 'globs') || !file.name.endsWith('.mdc')) return;
    const flag = fieldOf(file, 'alwaysApply');
    if (flag && flag.type !== 'null' && !(flag.type === 'boolean' && !flag.value)) return;
    // Another rule names the cause where the author tried to set a mode.
    if (unindentedItems(file).length > 0 || fields.entries.some(({ key }) => !Object.hasOwn(CURSOR_RULE.keys, key)))
      return;
    report({
      ...frontmatter.opening,
      message: 'Cursor applies this rule only when someone @-mentions it',
      help: "If that is not meant, add 'globs', a 'description' or 'alwaysApply: true'.",
    });
  },
});
