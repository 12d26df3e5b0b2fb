export const NOOP = { executor: 'nx:noop' };
export const HOOK = '.claude/hooks/check.sh';
export const SCRIPT = '#!/bin/sh\nexit 0\n';
/** Gets a warning, and under the strict preset an error too. */
export const DOUBTFUL_COMMAND = '{{args}} names the branch. Ship it.\n';

export const HOOK_SETTINGS = {
  hooks: { PostToolUse: [{ matcher: 'Edit', hooks: [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/${HOOK}` }] }] },
};

/** Without a name it gets an error. */
export function agent(name?: string): string {
  return `---\n${name ? `name: ${name}\n` : ''}description: Use to review changes\n---\n\nReview.\n`;
}

/** The files of a project with one sound agent. */
export function project(folder: string, name: string): Record<string, string | object> {
  return {
    [`${folder}/project.json`]: { name, targets: { build: NOOP } },
    [`${folder}/.claude/agents/reviewer.md`]: agent('reviewer'),
    [`${folder}/src/index.ts`]: 'export {};\n',
  };
}
