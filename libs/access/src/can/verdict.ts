import { harnessOf, toolboxOf, type Harness, type Tool, type ToolId } from '@agentlint/harness';
import { foldersUp, nameOf, type Workspace } from '@agentlint/engine';
import type { Answer, Call, Ruling } from '@agentlint/harness/model/calls';
import { masked, maskedText } from '@agentlint/harness/model/masking';
import { filesFor } from '@agentlint/harness/model/places';
import { LimitError, maskSecrets, quote } from '@agentlint/syntax';

/** What one tool does with a call, as far as committed files decide. */
export interface Verdict {
  readonly platform: ToolId;
  readonly verdict: Answer;
  readonly reason: string;
  /** The rule or mode that decides, or that leaves it in doubt. */
  readonly rule?: { readonly file: string; readonly line: number; readonly text: string };
  /** Those whose matchers fit the call. */
  readonly hooks: readonly FiringHook[];
  /** The config files that count for nothing, each with the line of its mistake. */
  readonly dropped: readonly { readonly file: string; readonly line: number; readonly effect: string }[];
}

export interface FiringHook {
  readonly event: string;
  readonly file: string;
  readonly line: number;
  readonly command?: string;
}

/** Worked out once for all the calls that are put to a tool in a folder. */
function permissionsAt(key: string, workspace: Workspace): Pick<Harness, 'permissions' | 'dropped'> {
  const [id, directory] = key.split(/ (.*)/s) as [ToolId, string];
  return harnessOf(toolboxOf(workspace).tool(id), directory, workspace, { facets: ['permissions'], unmasked: true });
}

/** The answer alone, with the range of what decides it, unmasked. It reads no hooks, so they are no inputs of the asker. */
export function rulingOf(tool: Tool, call: Call, directory: string, workspace: Workspace): Ruling {
  if (!tool.decide) return { answer: 'unknown', reason: `the permissions of ${tool.name} are not modelled` };
  const { permissions, dropped } = workspace.shared(permissionsAt, `${tool.id} ${directory}`);
  const doubt = dropped.find(({ stopsTool, isCertain }) => stopsTool || !isCertain);
  if (doubt)
    return {
      answer: 'unknown',
      reason: `${nameOf(doubt.file)} has a mistake on line ${doubt.line}, so ${doubt.effect}`,
    };
  const isLoaded = (path: string): boolean => !dropped.some(({ file }) => file === path);
  const files = filesFor('permissions', { tool, folder: directory, workspace }).filter(({ path }) => isLoaded(path));
  try {
    const ruling = tool.decide({ call, folder: directory, permissions, files, workspace });
    return ruling.answer === 'default' && dropped[0] ? { ...ruling, dropped: dropped[0] } : ruling;
  } catch (error) {
    if (error instanceof LimitError) return { answer: 'unknown', reason: error.message };
    throw error;
  }
}

/** A team that restricts a call at the root takes it to be restricted everywhere. */
function missedAbove(tool: Tool, call: Call, directory: string, workspace: Workspace): string {
  const read = filesFor('permissions', { tool, folder: directory, workspace }).map(({ path }) => path);
  for (const folder of foldersUp(directory).slice(1)) {
    const { answer, by } = rulingOf(tool, call, folder, workspace);
    if (!by || read.includes(by.file) || (answer !== 'deny' && answer !== 'ask')) continue;
    const where = folder === '' ? 'the workspace root' : quote(folder);
    return `; ${quote(maskedText(by.text, [by.file], workspace))} would ${answer}, but holds only when it starts in ${where}`;
  }
  return '';
}

/** `directory` is where the tool is started. Secrets are masked. */
export function verdictOf(tool: Tool, call: Call, directory: string, workspace: Workspace): Verdict {
  const { answer, by, reason = by ? 'a rule matches' : 'no rule matches' } = rulingOf(tool, call, directory, workspace);
  const [rule] = masked(by ? [{ file: by.file, line: by.line, text: by.text }] : [], workspace);
  const { hooks, dropped } = harnessOf(tool, directory, workspace, { facets: ['hooks', 'permissions'], firedBy: call });
  return {
    platform: tool.id,
    verdict: answer,
    reason: maskSecrets(reason + (answer === 'default' ? missedAbove(tool, call, directory, workspace) : '')),
    rule,
    hooks: hooks.map(({ event, file, line, command }) => ({ event, file, line, command })),
    dropped: dropped.map(({ file, line, effect }) => ({ file, line, effect })),
  };
}
