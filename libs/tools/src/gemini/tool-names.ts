import { nearMissesIn } from '@agentlint/harness/permissions/tool-list';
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

export const unknownTools = nearMissesIn({
  names: GEMINI_TOOLS,
  counterparts: GEMINI_TOOL_FOR_CLAUDE,
  needsList: true,
});
