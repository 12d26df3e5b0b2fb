import { nearMissesIn } from '@agentlint/harness/permissions/tool-list';
import { words } from '@agentlint/harness/shape';
import { CLAUDE_TOOL_NAMES } from '../claude/tool-names';

/** The aliases in GitHub's reference for custom agents, then common names in VS Code. */
const COPILOT_TOOL_NAMES = words(`
  execute read edit search agent web todo shell todos agents fetch codebase editFiles runCommands problems changes usages`);

export const unknownTools = nearMissesIn({ names: COPILOT_TOOL_NAMES, aliases: CLAUDE_TOOL_NAMES, ignoresCase: true });
