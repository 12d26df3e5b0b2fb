import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { AGENT, AGENT_HEADER, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import { headerOf } from '@agentlint/harness/markdown/header';
import { words } from '@agentlint/harness/shape';
import { quote, rangeOf, stringAt, type StringNode } from '@agentlint/syntax';
import { dangling, helpForName, type Dangling, type Namespace } from '../../named-components';
import { claudeDocs } from '../../sources';

const AGENTS: Namespace = {
  builtIn: words('general-purpose Explore Plan claude claude-code-guide statusline-setup'),
  inProject: ['claude-agent'],
  inPlugin: ['plugin-agent'],
  pathsOf: (name) => [`agents/${name}.md`],
};

const missing: Reference<(Dangling & { readonly name: StringNode }) | undefined> = (context) => {
  const { fields } = headerOf(context.file);
  const name = stringAt(fields, 'agent');
  // Without a fork the key has no effect, which another rule reports.
  const fault =
    name && stringAt(fields, 'context')?.value === 'fork' ? dangling(name.value, AGENTS, context) : undefined;
  return name && fault && { ...fault, name };
};

const forking = (agent: string) => withHeader(AGENT, AGENT_HEADER, skillWith(`context: fork\nagent: ${agent}`).files);

export default defineRule({
  id: 'skills/missing-agent',
  severity: 'warning',
  kinds: ['claude-skill', 'claude-command', 'plugin-skill', 'plugin-command'],
  description:
    "The 'agent' of a skill or command is not one of the project's or Claude Code's. An info where a plugin may bring it.",
  source: claudeDocs('skills'),
  references: { missing },
  examples: { wrong: forking('review'), right: forking('reviewer') },
  check({ config, references, report }) {
    if (!references.missing || config.knows('values', references.missing.name.value)) return;
    const { name, severity, nearest } = references.missing;
    report({
      ...rangeOf(name),
      severity,
      message: `no agent here is named ${quote(name.value)}, so Claude Code uses 'general-purpose' instead, with all its tools`,
      help: helpForName('agent', nearest),
    });
  },
});
