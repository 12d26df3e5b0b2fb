import { childOf, type Reference, type ReferenceContext } from '@agentlint/engine';
import { defineRule, kindOf } from '@agentlint/harness';
import { agentWith, SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { headerOf } from '@agentlint/harness/markdown/header';
import { splitRules } from '@agentlint/harness/permissions/tool-list';
import { words } from '@agentlint/harness/shape';
import { quote, rangeInString, stringsOf, textOf, valueAt, type Range } from '@agentlint/syntax';
import { dangling, helpForName, type Dangling, type Namespace } from '../../named-components';
import { AGENT_KINDS } from '../../permissions/view';
import { claudeDocs } from '../../sources';

const SKILLS: Namespace = {
  builtIn: words(`batch claude-api code-review dataviz debug deep-research doctor fewer-permission-prompts init loop
    plugin-authoring review run run-skill-generator schedule security-review simplify update-config verify workflow-authoring`),
  inProject: ['claude-skill', 'claude-command'],
  inPlugin: ['plugin-skill', 'plugin-command'],
  pathsOf: (name) => [`skills/${name}/SKILL.md`, `commands/${name}.md`],
};

type Unloaded = Range & Partial<Dangling> & { readonly name: string; readonly isManual?: true };

const unloaded: Reference<Unloaded[]> = (context) =>
  stringsOf(valueAt(headerOf(context.file).fields, 'skills')).flatMap((node) =>
    splitRules(node.value).flatMap((inner): Unloaded[] => {
      const name = textOf(node.value, inner);
      const fault = dangling(name, SKILLS, context) ?? (isManual(name, context) && { isManual: true as const });
      return fault ? [{ ...rangeInString(context.file.text, node, inner), name, ...fault }] : [];
    }),
  );

function isManual(name: string, { file, workspace }: ReferenceContext): boolean {
  if (!/^[\w-]+$/.test(name)) return false;
  const path = childOf(file.root, `${kindOf(file).scope ? '' : '.claude/'}skills/${name}/SKILL.md`);
  const flag = valueAt(workspace.open(path, 'claude-skill', file.root)?.data, 'disable-model-invocation');
  return flag !== undefined && 'value' in flag && String(flag.value) === 'true';
}

const withSkill = (line: string) => withHeader(SKILL, SKILL_HEADER, agentWith(line).files);

export default defineRule({
  id: 'agents/missing-skill',
  severity: 'warning',
  kinds: AGENT_KINDS,
  description:
    "An agent's 'skills' names one that the project lacks, or that only a person may start. An info where a plugin may bring it.",
  source: claudeDocs('sub-agents'),
  references: { unloaded },
  examples: { wrong: withSkill('skills: [shipping]'), right: withSkill('skills: [ship]') },
  check({ config, references, report }) {
    for (const { start, end, name, severity, nearest, isManual: manual } of references.unloaded) {
      if (config.knows('values', name)) continue;
      const fault = manual
        ? `the skill ${quote(name)} sets 'disable-model-invocation'`
        : `no skill here is named ${quote(name)}`;
      report({
        start,
        end,
        severity,
        message: `${fault}, so Claude Code starts the agent without it`,
        help: manual ? 'Remove that key from the skill, or the skill from this list.' : helpForName('skill', nearest),
      });
    }
  },
});
