import type { Workspace } from '@agentlint/engine';
import { Loading } from './loading';
import { loadClaude } from './tools/claude';
import { loadCodex } from './tools/codex';
import { loadCopilot } from './tools/copilot';
import { loadCursor } from './tools/cursor';
import { loadGemini } from './tools/gemini';
import { loadOpenCode } from './tools/opencode';
import { loadPi } from './tools/pi';
import type { Context, ContextOptions, Tool } from './types';

const LOADERS: Readonly<Record<Tool, (loading: Loading) => void>> = {
  claude: loadClaude,
  codex: loadCodex,
  cursor: loadCursor,
  gemini: loadGemini,
  opencode: loadOpenCode,
  pi: loadPi,
  copilot: loadCopilot,
};

const COMMON_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];

/** What a tool loads when it is started in a folder. Files outside the workspace, such as the user's own, are left out. */
export function contextOf(tool: Tool, directory: string, workspace: Workspace, options: ContextOptions = {}): Context {
  const loading = new Loading(directory, workspace, options);
  LOADERS[tool](loading);
  for (const folder of options.complete ? loading.path : []) {
    for (const found of loading.find(folder, COMMON_NAMES)) loading.shadow(found, 'not a name that this tool reads');
  }
  return loading.finish(tool);
}

/** The `start` files alone, worked out once for all the files that ask. */
export function contextAtStart(tool: Tool, directory: string, workspace: Workspace): Context {
  return workspace.shared(computeAtStart, `${tool}\0${directory}`);
}

function computeAtStart(key: string, workspace: Workspace): Context {
  const [tool, directory] = key.split('\0') as [Tool, string];
  return contextOf(tool, directory, workspace);
}
