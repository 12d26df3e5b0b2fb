import { childOf, parentOf, relativePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { stemOf } from '@agentlint/harness/markdown/header';
import { claudeDocs } from '../sources';
import { quote } from '@agentlint/syntax';
import { COMMAND, SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const skill: Reference<string | undefined> = ({ file, workspace }) => {
  // A command in a subfolder gets a prefix, which sets it apart.
  if (file.folder !== childOf(file.root, '.claude/commands')) return undefined;
  const path = `${parentOf(file.folder)}/skills/${stemOf(file)}/SKILL.md`;
  return workspace.isFile(path) && workspace.realPath(path) !== file.realPath ? path : undefined;
};

export default defineRule({
  id: 'commands/shadowed-by-skill',
  severity: 'warning',
  kinds: ['claude-command'],
  description: 'A command has the name of a skill, which takes its place.',
  source: claudeDocs('skills'),
  references: { skill },
  examples: {
    wrong: withHeader(COMMAND, 'description: Ships a release', withHeader(SKILL, SKILL_HEADER).files),
    right: withHeader(SKILL, SKILL_HEADER),
  },
  check({ file, references, report }) {
    if (references.skill === undefined) return;
    report({
      ...firstLineOf(file),
      message: `${quote(relativePath(file.root, references.skill))} has the same name, so Claude Code never runs this command`,
      help: 'Delete the command, or rename it.',
    });
  },
});
