import fs from 'node:fs';
import { join } from 'node:path';
import { childOf, InputError } from '@agentlint/engine';
import type { Tool } from '@agentlint/harness';
import type { AfterEdit } from '@agentlint/harness/hooks/after-edit';
import { didYouMean, listed, quote, stringsIn } from '@agentlint/syntax';
import { TOOLBOX } from '@agentlint/tools';
import { folderInWorkspace } from '../scaffold/folders';
import { JsonText } from '../scaffold/json-text';
import type { ScaffoldedFile } from '../scaffold/scaffold';

export interface HookOptions {
  /** The tools that get the hook, of `hookTools()`. */
  readonly hooks?: readonly string[];
  /** Further folders in which those tools are started, from the workspace root. */
  readonly hooksIn?: readonly string[];
}

/**
 * Node finds the installed package from any folder below it, and downloads nothing. The line means the same in sh, cmd
 * and PowerShell, and does nothing in a clone that has yet to install. `agentlint` stands where a script's name would.
 */
export const HOOK_COMMAND = `node -e "try{require('agentlint/cli')}catch{}" agentlint hook`;

const NOT_INSTALLED = `The hook does nothing until agentlint is in node_modules. Install it there, or change the hook's command to the one that you use, such as 'yarn agentlint hook'.`;

/** Also as a team has rewritten it, such as `pnpm exec agentlint hook`. */
const STARTS_HOOK = /agentlint(?:\S*[/\\]cli\.js|\.cmd)?["']? hook\b/;

type HookTool = Tool & { readonly afterEdit: AfterEdit };

export function hookTools(): HookTool[] {
  return TOOLBOX.tools.filter((tool): tool is HookTool => tool.afterEdit !== undefined);
}

/** The settings that lack the hook, with it added. */
export function hookSettings(read: (path: string) => string | undefined, options: HookOptions): ScaffoldedFile[] {
  const { hooks = [], hooksIn = [] } = options;
  if (hooksIn.length > 0 && hooks.length === 0)
    throw new InputError({ message: 'Name the tools for those folders with --hooks.' });
  const folders = [...new Set(['', ...hooksIn.map((written) => folderInWorkspace(written, 'folder'))])];
  return chosenTools(hooks).flatMap((tool) =>
    (readsAbove(tool) ? [''] : folders).flatMap((folder) => {
      const { file, kind, required = {}, event, entry } = tool.afterEdit;
      const path = childOf(folder, file);
      const { syntax } = TOOLBOX.kind(kind);
      const json = new JsonText(path, read(path), syntax === 'jsonc' || syntax === 'json-comments' ? syntax : 'json');
      if (stringsIn(json.at('hooks', event)).some(({ value }) => STARTS_HOOK.test(value))) return [];
      for (const [key, value] of Object.entries(required)) json.addKey(key, value);
      json.addItem(['hooks', event], entry(HOOK_COMMAND));
      return { path, text: json.text };
    }),
  );
}

/** What a person should know once the hook is added. */
export function hookNotes(root: string, { hooks = [], hooksIn = [] }: HookOptions): string[] {
  const tools = chosenTools(hooks);
  const local = tools.filter((tool) => !readsAbove(tool)).map(({ name }) => name);
  const elsewhere = `Started in a package, ${listed(local)} may not read the root's hooks. Name such folders with --hooks-in.`;
  return [
    ...(tools.length > 0 && !fs.existsSync(join(root, 'node_modules/agentlint')) ? [NOT_INSTALLED] : []),
    ...tools.flatMap(({ afterEdit }) => afterEdit.caveat ?? []),
    ...(local.length > 0 && hooksIn.length === 0 ? [elsewhere] : []),
  ];
}

/** Such a tool would run a package's copy of the hook as well as the root's. */
function readsAbove({ search, afterEdit }: HookTool): boolean {
  return search?.above.includes(afterEdit.kind) ?? false;
}

function chosenTools(ids: readonly string[]): HookTool[] {
  return [...new Set(ids)].map((id) => {
    const tool = hookTools().find((one) => one.id === id);
    if (tool) return tool;
    const known = hookTools().map((one) => one.id);
    const hint = didYouMean(id, known) ?? `There is one for ${listed(known)}.`;
    throw new InputError({ message: `There is no hook for ${quote(id)}. ${hint}` });
  });
}
