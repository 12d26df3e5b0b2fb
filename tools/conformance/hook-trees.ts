import type { ExampleTree } from '@agentlint/api';
import { hookFires } from './watch';

/** How one tool's hooks are written. */
export interface HookForm {
  readonly tool: 'claude' | 'codex' | 'gemini' | 'copilot';
  readonly path: string;
  readonly events: Readonly<Record<'start' | 'stop' | 'before', string>>;
  /** The project's root, in a command. */
  readonly root: string;
  /** What a matcher calls the shell. */
  readonly shell: string;
}

const events = { start: 'SessionStart', stop: 'Stop', before: 'PreToolUse' };

export const CLAUDE: HookForm = {
  tool: 'claude',
  path: '.claude/settings.json',
  events,
  root: '"$CLAUDE_PROJECT_DIR"',
  shell: 'Bash',
};
export const CODEX: HookForm = {
  tool: 'codex',
  path: '.codex/hooks.json',
  events,
  root: '"$(git rev-parse --show-toplevel)"',
  shell: 'Bash',
};
export const GEMINI: HookForm = {
  tool: 'gemini',
  path: '.gemini/settings.json',
  events: { start: 'SessionStart', stop: 'AfterAgent', before: 'BeforeTool' },
  root: '$GEMINI_PROJECT_DIR',
  shell: 'run_shell_command',
};
export const COPILOT: HookForm = {
  tool: 'copilot',
  path: '.github/hooks/checks.json',
  events: { start: 'sessionStart', stop: 'agentStop', before: 'preToolUse' },
  root: '"$COPILOT_PROJECT_DIR"',
  shell: 'bash',
};

export const running = (command: string, more: object = {}): object => ({ type: 'command', command, ...more });
export const MARK = running('mark hook');

/** The hook under test marks `hook`, and the file's other hook `start`. */
export const watch = { entry: hookFires('hook'), file: hookFires('start') };

export function eventsWith(form: HookForm, event: string, item: unknown): object {
  const { start } = form.events;
  const first = { hooks: [running('mark start')] };
  return event === start ? { [start]: [first, item] } : { [start]: [first], [event]: [item] };
}

export function withItem(form: HookForm, item: unknown, event = form.events.stop): ExampleTree {
  return { files: { [form.path]: { hooks: eventsWith(form, event, item) } } };
}

export function withHandler(form: HookForm, handler: object, event?: string): ExampleTree {
  return withItem(form, { hooks: [handler] }, event);
}

export function withScript(
  form: HookForm,
  text: string | undefined,
  executable = true,
  name = 'check.sh',
): ExampleTree {
  const path = `${form.path.split('/')[0]}/hooks/${name}`;
  const { files } = withHandler(form, running(`${form.root}/${path}`));
  return text === undefined ? { files } : { files: { ...files, [path]: text }, executable: executable ? [path] : [] };
}
