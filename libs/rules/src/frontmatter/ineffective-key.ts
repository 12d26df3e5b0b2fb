import { defineRule } from '@agentlint/harness';
import { componentOf, componentsWhere } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { entryOf, quote, stringAt } from '@agentlint/syntax';
import { skillWith } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'frontmatter/ineffective-key',
  severity: 'warning',
  kinds: componentsWhere(({ ineffective }) => ineffective),
  description: "A real key has no effect where it stands, such as 'permissionMode' in a plugin's agent.",
  source: claudeDocs('plugins-reference'),
  examples: { wrong: skillWith('agent: Explore'), right: skillWith('context: fork\nagent: Explore') },
  check({ file, report }) {
    const { fields } = headerOf(file);
    for (const [key, { why, help, severity, isHarmless, unless }] of Object.entries(
      componentOf(file).ineffective ?? {},
    )) {
      const entry = entryOf(fields, key);
      if (!entry || entry.value.type === 'null' || (unless && stringAt(fields, unless[0])?.value === unless[1]))
        continue;
      const message = `${quote(key)} has no effect here: ${why}`;
      report({ ...entry.keyRange, severity: isHarmless?.(entry.value) ? 'info' : severity, message, help });
    }
  },
});
