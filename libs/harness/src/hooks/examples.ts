import type { ExampleTree } from '@agentlint/engine';

export const SETTINGS = '.claude/settings.json';
export const SCRIPT = '.claude/hooks/check.sh';
export const RUN_SCRIPT = `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`;
export const SCRIPT_TEXT = '#!/bin/sh\ngit diff --check\n';
export const CHECK = { type: 'command', command: 'git diff --check' };

export function withHooks(hooks: unknown, file = SETTINGS): ExampleTree {
  return { files: { [file]: { hooks } } };
}

export function withHandler(handler: unknown, event = 'Stop', file = SETTINGS): ExampleTree {
  return withHooks({ [event]: [{ hooks: [handler] }] }, file);
}

export function withMatcher(matcher: unknown, event = 'PreToolUse', file = SETTINGS): ExampleTree {
  return withHooks({ [event]: [{ matcher, hooks: [CHECK] }] }, file);
}

export function withCommand(command: string, files: ExampleTree['files'] = {}, executable?: string[]): ExampleTree {
  return { files: { ...withHandler({ type: 'command', command }).files, ...files }, ...(executable && { executable }) };
}

/** A hook that starts an executable script with this text. */
export function withScript(text: string, name = 'check.sh', event = 'Stop'): ExampleTree {
  const path = `.claude/hooks/${name}`;
  const { files } = withHandler({ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${path}` }, event);
  return { files: { ...files, [path]: text }, executable: [path] };
}

export function inCopilot(hooks: unknown, files: ExampleTree['files'] = {}): ExampleTree {
  return { files: { '.github/hooks/checks.json': { version: 1, hooks }, ...files } };
}

export function inPlugin(handler: unknown, files: ExampleTree['files'] = {}): ExampleTree {
  const hooks = withHandler(handler, 'Stop', 'hooks/hooks.json').files;
  return { files: { '.claude-plugin/plugin.json': { name: 'checks' }, ...hooks, ...files } };
}

export function inCursor(hooks: unknown): ExampleTree {
  return { files: { '.cursor/hooks.json': { version: 1, hooks } } };
}

export function inVersion(version: string, { files, ...rest }: ExampleTree): ExampleTree {
  return { ...rest, files: { ...files, 'agentlint.json': { toolVersions: { claude: version } } } };
}
