import type { Command } from 'commander';
import type { Io } from '../io';

export interface Subcommand {
  readonly name: string;
  readonly summary: string;
  /**
   * `define` adds the arguments, the options and the action. Only the subcommand that runs is loaded. The process
   * ends when the action does, so a server's action returns a promise that stays pending while it serves.
   */
  load(): Promise<{ define(command: Command, io: Io, subcommands: readonly string[]): void }>;
}

export const CHECK: Subcommand = {
  name: 'check',
  summary: 'Lint the paths, or the current folder (the default)',
  load: () => import('./check'),
};

// prettier-ignore
export const SUBCOMMANDS: readonly Subcommand[] = [
  CHECK,
  { name: 'files', summary: 'List what is checked, and what is skipped and why', load: () => import('./files') },
  { name: 'rules', summary: 'List the rules', load: () => import('./rules') },
  { name: 'explain', summary: 'Describe one rule, with its source, options and examples', load: () => import('./explain') },
  { name: 'context', summary: 'Show what each tool loads when it is started in a folder', load: () => import('./context') },
  { name: 'can', summary: 'Say whether each tool may run, read, write, fetch or call something', load: () => import('./can') },
  { name: 'diff', summary: 'Review a branch: what it widens, narrows, changes and breaks for agents', load: () => import('./diff') },
  { name: 'report', summary: 'Merge the reports that the Nx tasks wrote', load: () => import('./report') },
  { name: 'init', summary: 'Set a workspace up: write agentlint.json and .agentlintignore', load: () => import('./init') },
  { name: 'sync', summary: 'Let every tool in use see the instructions and skills that only some see', load: () => import('./sync') },
  { name: 'format', summary: 'Format the files with markdownlint and Prettier, and run ShellCheck', load: () => import('./format') },
  { name: 'baseline', summary: "Record today's findings, so that only new ones are reported", load: () => import('./baseline') },
  { name: 'hook', summary: "Tell an agent of the mistakes in its edit, from a tool's hook event on stdin", load: () => import('./hook') },
  { name: 'lsp', summary: 'Serve diagnostics and quick fixes to an editor, on stdin and stdout', load: () => import('./lsp') },
];
