// The model as custom rules get it. These shapes are a promise to users.
import { parseCall, rulingOf } from '@agentlint/access';
import { watchLoads, type Reference, type Workspace } from '@agentlint/engine';
import { harnessOf, toolboxOf, usesTool, type Tool } from '@agentlint/harness';
import type { ToolId } from './ids.generated';

/** Where something is declared. `start` and `end` are offsets into `file`, which starts from the workspace root. */
export interface Declaration {
  readonly file: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** What one tool has when it is started in one folder. */
export interface ToolHarness {
  readonly platform: ToolId;
  /** For messages. */
  readonly name: string;
  /** From the workspace root, which is ''. */
  readonly directory: string;
  /** What it loads at the start, in order. */
  readonly instructions: readonly { readonly file: string; readonly bytes: number; readonly tokens: number }[];
  readonly skills: readonly (Declaration & { readonly name: string; readonly description?: string })[];
  readonly agents: readonly (Declaration & { readonly name: string; readonly description?: string })[];
  readonly hooks: readonly (Declaration & { readonly event: string; readonly matcher?: string; readonly command?: string })[];
  readonly servers: readonly (Declaration & { readonly name: string; readonly argv: readonly string[]; readonly url?: string })[];
  /** A rule has a `decision`, and a mode its `setting`. */
  readonly permissions: readonly (Declaration & { readonly text: string; readonly decision?: 'allow' | 'ask' | 'deny'; readonly setting?: string })[];
  /** The lists of which the tool may have more than is shown. */
  readonly unknown: readonly ('instructions' | 'skills' | 'agents' | 'hooks' | 'servers' | 'permissions')[];
  /** Its verdict on a call such as `run git push`. A path starts from `directory`. Throws where the text is no call. */
  can(call: string): {
    readonly verdict: 'allow' | 'ask' | 'deny' | 'default' | 'unknown';
    readonly reason?: string;
    readonly rule?: Declaration & { readonly text: string };
  };
}

/** A rule's own calls are not known before it runs. These have each tool read all that it decides any call by. */
const SAMPLE_CALLS = ['run make', 'read file', 'write file', 'fetch https://example.com/', 'call server/tool'];

const declared = ({ file, line, start, end }: Declaration): Declaration => ({ file, line, start, end });

export const toolHarnesses: Reference<readonly ToolHarness[]> = ({ file, workspace, config }) =>
  toolboxOf(workspace)
    .tools.filter(({ id }) => usesTool(id, file.root, workspace, config.platforms))
    .map(({ id }) => workspace.shared(harnessAt, `${id}\0${file.root}`));

function harnessAt(key: string, workspace: Workspace): ToolHarness {
  const [id, directory] = key.split('\0') as [Tool['id'], string];
  const tool = toolboxOf(workspace).tool(id);
  const { instructions, skills, agents, hooks, servers, permissions, unknown } = harnessOf(tool, directory, workspace);
  const verdictOn: ToolHarness['can'] = (call) => {
    const { answer, reason, by } = rulingOf(tool, parseCall(call, directory), directory, workspace);
    return { verdict: answer, reason, rule: by && { ...declared(by), text: by.text } };
  };
  SAMPLE_CALLS.forEach(verdictOn);
  const named = (items: typeof skills): ToolHarness['skills'] =>
    items.map((one) => ({ ...declared(one), name: one.name, description: one.description }));
  return {
    platform: id,
    name: tool.name,
    directory,
    instructions: instructions.files.filter(({ when }) => when === 'start').map(({ file, bytes, tokens }) => ({ file, bytes, tokens })),
    skills: named(skills),
    agents: named(agents),
    hooks: hooks.map((one) => ({ ...declared(one), event: one.event, matcher: one.matcher, command: one.command })),
    servers: servers.map((one) => ({ ...declared(one), name: one.name, argv: one.argv.map(({ value }) => value), url: one.url?.value })),
    permissions: permissions.map((one) => ({
      ...declared(one),
      text: one.text,
      ...(one.type === 'rule' ? { decision: one.decision } : { setting: one.setting }),
    })),
    unknown,
    // What the engine reads is in the footprint, and no load of the rule's.
    can: (call) => watchLoads(undefined, () => verdictOn(call)),
  };
}
