import type { Workspace } from '@agentlint/engine';
import { harnessOf, type Tool, type ToolId } from '@agentlint/harness';
import type { Answer, Call, Ruling } from '@agentlint/harness/model/calls';

/** What one tool does with a call, as far as committed files decide. */
export interface Verdict {
  readonly platform: ToolId;
  readonly verdict: Answer;
  readonly reason: string;
  /** The rule or mode that decides. */
  readonly rule?: { readonly file: string; readonly line: number; readonly text: string };
  /** Those whose matchers fit the call. */
  readonly hooks: readonly FiringHook[];
}

export interface FiringHook {
  readonly event: string;
  readonly file: string;
  readonly line: number;
  readonly command?: string;
}

/** The answer alone, with the range of what decides it. It reads no hooks, so they are no inputs of the asker. */
export function rulingOf(tool: Tool, call: Call, directory: string, workspace: Workspace): Ruling {
  if (!tool.decide) return { answer: 'unknown', reason: `the permissions of ${tool.name} are not modelled` };
  const { permissions } = harnessOf(tool, directory, workspace, { facets: ['permissions'] });
  return tool.decide({ call, folder: directory, permissions, workspace });
}

/** `directory` is where the tool is started. */
export function verdictOf(tool: Tool, call: Call, directory: string, workspace: Workspace): Verdict {
  const { answer, by, reason = by ? 'a rule matches' : 'no rule matches' } = rulingOf(tool, call, directory, workspace);
  const rule = by && { file: by.file, line: by.line, text: by.text };
  return { platform: tool.id, verdict: answer, reason, rule, hooks: [] };
}
