import {
  describeContext,
  describeWorkspaceContexts,
  didYouMean,
  formatContextPage,
  formatContextTree,
  formatJson,
  TOOLS,
  type Tool,
} from '@agentlint/api';
import { InvalidArgumentError, type Command } from 'commander';
import { addFormatFlags, commaSeparated } from '../flags';
import { colorOn, notify, printFailures, type Io } from '../io';
import { lintOptionsOf } from '../lint-options';
import { writeOutput } from '../present';

interface ContextFlags {
  readonly format: 'text' | 'json' | 'html';
  readonly platform?: Tool[];
  readonly output?: string;
  readonly all?: boolean;
  readonly local?: boolean;
  readonly config?: string;
  readonly nx?: boolean;
}

export function define(command: Command, io: Io): void {
  addFormatFlags(command, ['text', 'json', 'html'])
    .argument(
      '[dir]',
      'the folder or project in which the tools are started; the html page covers the whole workspace, and opens there',
    )
    .option('-p, --platform <names>', `only these tools: ${TOOLS.join(', ')}`, toolList)
    .option('-o, --output <file>', 'write to this file')
    .option('--all', 'do not shorten long lists in the tree')
    .option('--local', 'count ignored personal files, such as CLAUDE.local.md')
    .option('-c, --config <file>', "use this file as the workspace's config")
    .option('--nx', 'ask Nx for the project graph, which runs its plugins')
    .action(async (directory: string | undefined, flags: ContextFlags) => {
      const text = await render(io, directory, flags);
      if (flags.output === undefined) return void io.stdout.write(text);
      writeOutput(io, flags.output, text);
      notify(io, `Wrote ${flags.output}`);
    });
}

async function render(io: Io, directory: string | undefined, flags: ContextFlags): Promise<string> {
  const question = { ...(await lintOptionsOf(io, [], flags)), directory, platforms: flags.platform };
  if (flags.format === 'html') {
    const workspace = await describeWorkspaceContexts(question);
    printFailures(io, workspace.failures);
    io.exitCode = workspace.failures?.length ? 2 : 0;
    return formatContextPage(workspace);
  }
  const report = describeContext(question);
  if (flags.format === 'json') return formatJson(report);
  return formatContextTree(report, { all: flags.all, color: flags.output === undefined && colorOn(io, io.stdout) });
}

function toolList(value: string, earlier?: readonly Tool[]): Tool[] {
  const tools = commaSeparated(value, earlier).map((name) => {
    const tool = TOOLS.find((one) => one === name);
    if (!tool) throw new InvalidArgumentError(didYouMean(name, TOOLS) ?? `Choose from ${TOOLS.join(', ')}.`);
    return tool;
  });
  return [...new Set(tools)];
}
