import { words } from './shape';

// Claude Code: the tool and alias tables of @anthropic-ai/claude-agent-sdk 0.3.358.

export const CLAUDE_TOOLS = words(`
  Bash Read Edit Write Glob Grep Agent Skill WebFetch WebSearch Artifact AskUserQuestion ClaudeDesign CronCreate
  CronDelete CronList EndConversation EnterPlanMode EnterWorktree ExitPlanMode ExitWorktree ListAgents
  ListMcpResourcesTool LSP Monitor NotebookEdit OfferChromeSetup PowerShell Projects propose_skills PushNotification
  ReadMcpResourceDirTool ReadMcpResourceTool ReadNotifications RemoteTrigger ReportFindings ScheduleWakeup
  SendFeedback SendMessage SendUserFile SendUserMessage SetGoal ShareOnboardingGuide ShowOnboardingRolePicker
  SubagentHandback TaskCreate TaskGet TaskList TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers Workflow
  Cd RefreshMcpTools`);

/** Old names that still lead to a tool. */
const CLAUDE_TOOL_ALIASES = words(`
  Task KillShell KillBash ListPeers Brief ProposeGoal ListMcpResources ReadMcpResource ReadMcpResourceDir`);

export const CLAUDE_TOOL_NAMES = [...CLAUDE_TOOLS, ...CLAUDE_TOOL_ALIASES];

export const FORMER_CLAUDE_TOOLS = words(
  'MultiEdit TaskOutput BashOutput LS NotebookRead TodoRead SlashCommand TeamCreate TeamDelete',
);

export const CLAUDE_MCP_PREFIX = 'mcp__';

// Gemini CLI: docs/reference/tools.md of @google/gemini-cli 0.72.0. These are the main tools, not all.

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

/** The aliases in GitHub's reference for custom agents, then common names in VS Code. Case does not matter. */
export const COPILOT_TOOL_NAMES = words(`
  execute read edit search agent web todo shell todos agents fetch codebase editFiles runCommands problems changes usages`);

/** What a hook's matcher must call the shell, as the tools' hooks pages have it. Their other tools are not listed. */
export const SHELL_TOOL_OF: ReadonlyMap<string | undefined, string> = new Map([
  ['codex', 'Bash'],
  ['cursor', 'Shell'],
]);
