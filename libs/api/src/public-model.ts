// The model as custom rules get it. These shapes are a promise to users.
import { parseCall, rulingOf } from '@agentlint/access';
import { watchLoads, type Reference, type Workspace } from '@agentlint/engine';
import { harnessOf, toolboxOf, usesTool, type Tool } from '@agentlint/harness';
import { masked } from '@agentlint/harness/model/masking';
import { maskSecrets, quote } from '@agentlint/syntax';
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
  readonly hooks: readonly (Declaration & {
    readonly event: string;
    readonly matcher?: string;
    readonly command?: string;
  })[];
  readonly servers: readonly (Declaration & {
    readonly name: string;
    readonly argv: readonly string[];
    readonly url?: string;
  })[];
  /** A rule has a `decision`, and a mode its `setting`. */
  readonly permissions: readonly (Declaration & {
    readonly text: string;
    readonly decision?: 'allow' | 'ask' | 'deny';
    readonly setting?: string;
  })[];
  /** The lists of which the tool may have more than is shown. */
  readonly unknown: readonly ('instructions' | 'skills' | 'agents' | 'hooks' | 'servers' | 'permissions')[];
  /** Its verdict on a call such as `run git push`. A path starts from `directory`. Throws where the text is no call. */
  can(call: string): {
    readonly verdict: 'allow' | 'ask' | 'deny' | 'default' | 'unknown';
    readonly reason?: string;
    readonly rule?: Declaration & { readonly text: string };
  };
}

// A task's inputs are worked out without running a custom rule. So the calls that its text spells out are asked
// beforehand, with one of each sort for those that it computes. Only a path makes a tool look at further files.
const SAMPLE_CALLS = ['run any', 'read any', 'write any', 'fetch https://example.com/', 'call any/any'];
const WRITTEN_CALL = /(?<=(['"`]))(?:read|write) [^'"`\n]*[^'"`\s./](?=\1)/g;

const declared = ({ file, line, start, end }: Declaration): Declaration => ({ file, line, start, end });

export const toolHarnesses: Reference<readonly ToolHarness[]> = ({ file, workspace, config }) => {
  const options = JSON.stringify(config.layers.map(({ values }) => [values.rules, values.overrides]));
  const calls = [...new Set((workspace.customCodeIn(file.folder) + options).match(WRITTEN_CALL))];
  return toolboxOf(workspace)
    .tools.filter(({ id }) => usesTool(id, file.root, workspace, config.platforms))
    .map(({ id }) => workspace.shared(harnessAt, [id, file.root, ...calls].join('\0')));
};

/** The key is the tool, the folder and any calls to ask beforehand, with NUL between them. */
export function harnessAt(key: string, workspace: Workspace): ToolHarness {
  const [id, directory, ...written] = key.split('\0') as [Tool['id'], string, ...string[]];
  const tool = toolboxOf(workspace).tool(id);
  const { instructions, skills, agents, hooks, servers, permissions, unknown } = harnessOf(tool, directory, workspace);
  const verdictOn: ToolHarness['can'] = (text) => {
    const call = parseCall(text, directory);
    if (workspace.isCached && /read|write/.test(call.action) && ![...SAMPLE_CALLS, ...written].includes(text)) {
      throw new Error(
        `it asked about ${quote(text)}, which the task's hash does not stand for. ` +
          'Write the whole call as a string in the module or its options, or set "cache": false on the target',
      );
    }
    const { answer, reason, by } = rulingOf(tool, call, directory, workspace);
    const [rule] = masked(by ? [{ ...declared(by), text: by.text }] : [], workspace);
    return { verdict: answer, reason: reason && maskSecrets(reason), rule };
  };
  [...SAMPLE_CALLS, ...written].forEach(verdictOn);
  const named = (items: typeof skills): ToolHarness['skills'] =>
    items.map((one) => ({ ...declared(one), name: one.name, description: one.description }));
  return {
    platform: id,
    name: tool.name,
    directory,
    instructions: instructions.files
      .filter(({ when }) => when === 'start')
      .map(({ file, bytes, tokens }) => ({ file, bytes, tokens })),
    skills: named(skills),
    agents: named(agents),
    hooks: hooks.map((one) => ({ ...declared(one), event: one.event, matcher: one.matcher, command: one.command })),
    servers: servers.map((one) => ({
      ...declared(one),
      name: one.name,
      argv: one.argv.map(({ value }) => value),
      url: one.url?.value,
    })),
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
