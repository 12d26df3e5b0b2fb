import { childOf, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { headerOf } from '@agentlint/harness/markdown/header';
import { didYouMean, quote, rangeOf, stringAt } from '@agentlint/syntax';
import { findAgent, PRIMARY, SUBAGENTS } from '../agents';
import { opencodePackage } from '../sources';

/** The agents that there are, where the command's is not among them. */
const others: Reference<readonly string[] | undefined> = ({ file, workspace, resolve }) => {
  const name = stringAt(headerOf(file).fields, 'agent')?.value;
  if (!name || !/^\w[\w /-]*$/.test(name) || [...PRIMARY, ...SUBAGENTS].includes(name)) return undefined;
  if (
    ['agents', 'agent'].some(
      (folder) => workspace.status(childOf(file.root, `.opencode/${folder}/${name}.md`)) !== 'missing',
    )
  )
    return undefined;
  const { mayExist, known } = findAgent(name, file.root, workspace);
  return mayExist || resolve(isShipped) ? undefined : [...known, ...SUBAGENTS];
};

const command = (agent: string) =>
  withHeader('.opencode/commands/ship.md', `description: Ships a release\nagent: ${agent}`);

export default defineRule({
  id: 'commands/missing-agent',
  // A person's own config may define the agent.
  severity: 'warning',
  kinds: ['opencode-command'],
  description: "The 'agent' of an OpenCode command is not one of the project's or OpenCode's.",
  source: opencodePackage('Config'),
  references: { others },
  examples: { wrong: command('planner'), right: command('plan') },
  check({ file, config, references, report }) {
    const name = references.others && stringAt(headerOf(file).fields, 'agent');
    if (!name || config.knows('values', name.value)) return;
    report({
      ...rangeOf(name),
      message: `no agent here is named ${quote(name.value)}, so OpenCode cannot run the command`,
      help:
        didYouMean(name.value, references.others ?? []) ?? "Add the agent, or remove 'agent' to use the current one.",
    });
  },
});
