import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { KIRO_STEERING } from '../sources';
import { entryOf, stringsOf, valueAt } from '@agentlint/syntax';
import { openingOf } from '@agentlint/harness/checks/mismatches';

const example = (resources: string[]) => ({
  files: {
    '.kiro/agents/reviewer.json': { name: 'reviewer', resources },
    '.kiro/steering/style.md': 'Keep changes small.\n',
  },
});

const missesSteering: Reference<boolean> = ({ file, workspace }) =>
  file.data?.type === 'map' &&
  !stringsOf(valueAt(file.data, 'resources')).some(({ value }) =>
    /steering|\.kiro\/\*|\/\/(?:\.\/)?\*\*/.test(value),
  ) &&
  workspace.firstMatch(file.root, ['.kiro/steering/**/*.md']) !== undefined;

export default defineRule({
  id: 'scoped/steering-not-loaded',
  severity: 'warning',
  kinds: ['kiro-agent'],
  description: "A Kiro custom agent does not list the project's steering files among its resources.",
  source: KIRO_STEERING,
  references: { missesSteering },
  examples: { wrong: example([]), right: example(['file://.kiro/steering/**/*.md']) },
  check({ file, references, report }) {
    if (!references.missesSteering || file.data?.type !== 'map') return;
    report({
      ...(entryOf(file.data, 'resources')?.keyRange ?? openingOf(file.data)),
      message: "the agent's 'resources' name no steering file, so Kiro gives it none of the project's steering",
      help: "Add 'file://.kiro/steering/**/*.md' to 'resources'.",
    });
  },
});
