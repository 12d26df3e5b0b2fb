import { words } from '@agentlint/harness/shape';

// Source: the tool and alias tables of @anthropic-ai/claude-agent-sdk 0.3.358.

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

/** The names that people write in a matcher as in a permission rule. `Shell` is Cursor's. */
export const NAMES_IN_MATCHERS = [...CLAUDE_TOOL_NAMES, 'Shell'];
