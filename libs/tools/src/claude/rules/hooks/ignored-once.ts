import { defineRule, kindsWhere } from '@agentlint/harness';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { entryOf } from '@agentlint/syntax';
import { CLAUDE_HOOK_KINDS } from '../../hooks';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'hooks/ignored-once',
  severity: 'warning',
  kinds: kindsWhere((kind) => CLAUDE_HOOK_KINDS(kind) && kind.role !== 'skill' && kind.role !== 'command'),
  description: "A handler has 'once' outside a skill's frontmatter, where it has no effect.",
  source: claudeDocs('hooks'),
  examples: { wrong: withHandler({ ...CHECK, once: true }), right: withHandler(CHECK) },
  check({ file, report }) {
    for (const { node } of hooksOf(file).handlers) {
      const once = entryOf(node, 'once');
      if (once?.value.type !== 'boolean' || !once.value.value) continue;
      report({
        ...once.keyRange,
        message: "'once' works only in a skill's frontmatter, so Claude Code runs this hook every time",
        help: 'Remove it, and let the script keep a marker file if it must not repeat.',
      });
    }
  },
});
