import type { ExampleTree } from '@agentlint/engine';

export function withPermissions(permissions: unknown, file = '.claude/settings.json'): ExampleTree {
  return { files: { [file]: { permissions } } };
}

export function agentWith(line: string, file = '.claude/agents/reviewer.md'): ExampleTree {
  return { files: { [file]: `---\nname: reviewer\ndescription: Reviews a diff.\n${line}\n---\n\nReview the diff.\n` } };
}
