import { defineRule } from '@agentlint/harness';
import { componentOf } from '@agentlint/harness/markdown/components';
import {
  headerOf,
  isExcusedFromDescription,
  isReadme,
  keepsBlankDescription,
} from '@agentlint/harness/markdown/header';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { lacking, lacks } from '../frontmatter/missing-keys';
import { agentsExpecting, isSupportMaterial, whenLacking } from './kinds';

const BLANK = { severity: 'warning', effect: 'the model cannot tell when to use it' } as const;

export default defineRule({
  id: 'agents/missing-description',
  severity: 'error',
  strict: 'error',
  kinds: agentsExpecting('description'),
  description: "An agent has no 'description'. A warning in a plugin.",
  source: claudeDocs('sub-agents'),
  examples: { wrong: withHeader(AGENT, 'name: reviewer'), right: withHeader(AGENT, AGENT_HEADER) },
  check({ file, report }) {
    const component = componentOf(file);
    // Where a name is expected too, another rule reports the absent header.
    const hasNone = headerOf(file).state === 'absent' && !component.expects?.includes('name') && !isReadme(file);
    if (!(hasNone || lacks(file, 'description')) || isExcusedFromDescription(file, component)) return;
    const { severity, effect } = keepsBlankDescription(file, component) ? BLANK : whenLacking(file, 'no-description');
    report(
      lacking(file, 'description', effect, {
        severity: hasNone && isSupportMaterial(file) ? 'info' : severity === 'error' ? undefined : severity,
        help: "Add a 'description' that says what the agent does and when to use it.",
      }),
    );
  },
});
