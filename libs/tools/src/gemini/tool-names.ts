import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { itemsOf, quote, rangeOf, sameSpelling, valueAt } from '@agentlint/syntax';
import { words } from '@agentlint/harness/shape';

// Source: docs/reference/tools.md of @google/gemini-cli 0.72.0. These are the main tools, not all.

export const GEMINI_TOOLS = words(`
  run_shell_command read_file read_many_files write_file replace glob grep_search list_directory web_fetch
  google_web_search ask_user write_todos activate_skill enter_plan_mode exit_plan_mode`);

export const GEMINI_TOOL_FOR_CLAUDE: ReadonlyMap<string, string> = new Map([
  ['Bash', 'run_shell_command'],
  ['Read', 'read_file'],
  ['Write', 'write_file'],
  ['Edit', 'replace'],
  ['MultiEdit', 'replace'],
  ['Glob', 'glob'],
  ['Grep', 'grep_search'],
  ['LS', 'list_directory'],
  ['WebFetch', 'web_fetch'],
  ['WebSearch', 'google_web_search'],
  ['AskUserQuestion', 'ask_user'],
  ['TodoWrite', 'write_todos'],
  ['Skill', 'activate_skill'],
  ['EnterPlanMode', 'enter_plan_mode'],
  ['ExitPlanMode', 'exit_plan_mode'],
]);

const ALL_TOOLS = [
  ...GEMINI_TOOLS,
  ...words(`
    search_file_content get_internal_docs update_topic complete_task invoke_agent read_mcp_resource list_mcp_resources
    tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks tracker_add_dependency tracker_visualize`),
];

/** What Gemini CLI shows on the screen, and the names of other tools. */
const MEANT_TOOLS: ReadonlyMap<string, string> = new Map([
  ...GEMINI_TOOL_FOR_CLAUDE,
  ['Shell', 'run_shell_command'],
  ['FindFiles', 'glob'],
  ['ReadFolder', 'list_directory'],
  ['SearchText', 'grep_search'],
  ['GoogleSearch', 'google_web_search'],
  ['EditFile', 'replace'],
]);

const OTHER_TOOLS = /^(?:\*|discovered_tool_.*|mcp_\*|mcp_[a-zA-Z\d.:-]+_(?:\*|(?!_+$)[\w.:-]+))$/;

export function isGeminiTool(name: string): boolean {
  return ALL_TOOLS.includes(name) || OTHER_TOOLS.test(name);
}

/** Undefined where it is not clear which tool was meant. */
export function helpForTool(name: string): string | undefined {
  if (name.startsWith('mcp__')) return "An MCP tool is written 'mcp_server_tool'.";
  const meant = MEANT_TOOLS.get(sameSpelling(name, MEANT_TOOLS.keys()) ?? '') ?? certainName(name, ALL_TOOLS);
  return meant && `Did you mean ${quote(meant)}?`;
}

/** In an agent's frontmatter. */
export function unknownTools(file: SourceFile, config: FileConfig): Problem[] {
  return itemsOf(valueAt(file.data, 'tools')).flatMap((node) => {
    if (node.type !== 'string' || isGeminiTool(node.value) || config.knows('tools', node.value)) return [];
    return {
      ...rangeOf(node),
      message: `${quote(node.value)} is not a tool of Gemini CLI, so it does not load the agent`,
      help:
        helpForTool(node.value) ??
        "Name a built-in tool alone, or an MCP tool as 'mcp_server_tool'. If it is newer than agentlint, add it to names.tools in agentlint.json.",
      severity: 'error',
    };
  });
}
