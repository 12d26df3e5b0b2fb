import { childOf, nameOf, type Fix, type Reference, type Severity } from '@agentlint/engine';
import { defineRule, kindOf, otherReadersOf, usesTool, type ToolId } from '@agentlint/harness';
import { asFixes } from '@agentlint/harness/bridges/bridge';
import { skillBridge } from '@agentlint/harness/bridges/skills';
import { isInsideSkill } from '@agentlint/harness/layout/excuses';
import { claudeDocs } from '../sources';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const CLAUDE_MD = { 'CLAUDE.md': '# Shop\n' };

/** A warning where no tool in use loads the skill at all. */
const unseen: Reference<Severity | undefined> = ({ file, workspace, config, resolve }) => {
  const uses = (tool: ToolId): boolean => usesTool(tool, file.root, workspace, config.platforms);
  if (config.shipped || !uses('claude') || resolve(isInsideSkill)) return undefined;
  if (workspace.status(childOf(file.root, `.claude/skills/${nameOf(file.folder)}/SKILL.md`)) !== 'missing')
    return undefined;
  // Codex leaves no trace of its own but an AGENTS.md.
  const mayUseCodex = !config.platforms && [file.root, ''].some((root) => workspace.hasFile(root, 'AGENTS.md'));
  return mayUseCodex || otherReadersOf(kindOf(file)).some(({ id }) => uses(id)) ? 'info' : 'warning';
};

const bridges: Reference<Fix[]> = (context) =>
  context.resolve(unseen)
    ? asFixes([skillBridge(context.file, kindOf(context.file).toolbox.tool('claude'), context)])
    : [];

export default defineRule({
  id: 'skills/unseen-by-claude',
  severity: 'warning',
  kinds: ['agent-skill'],
  description:
    'A team that uses Claude Code keeps a skill only in .agents/skills. An info where another tool reads it.',
  source: claudeDocs('skills'),
  references: { unseen, bridges },
  examples: {
    wrong: withHeader('.agents/skills/ship/SKILL.md', SKILL_HEADER, CLAUDE_MD),
    right: withHeader(SKILL, SKILL_HEADER, CLAUDE_MD),
  },
  check({ file, references, report }) {
    if (!references.unseen) return;
    report({
      ...firstLineOf(file),
      severity: references.unseen,
      fix: references.bridges,
      message: 'Claude Code is not known to read .agents/skills, so it does not offer this skill',
      help: "Link the skill's folder into .claude/skills, or move it there.",
    });
  },
});
