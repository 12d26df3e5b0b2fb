import type { ExampleTree } from '@agentlint/api';
import type { ToolName } from '../observation';
import type { Observable, Scenario } from '../scenario';
import {
  agentListed,
  callIs,
  commandListed,
  not,
  problemPrinted,
  skillListed,
  textSent,
  toolOffered,
  watching,
  type Watch,
} from '../watch';

const NAME = 'name: ship';
const DESCRIPTION = 'description: Ships a release';
const BODY = '\nDo it with care.\n';
const header = (...lines: string[]): string => `---\n${lines.join('\n')}\n---\n${BODY}`;
const adding = (...lines: string[]): string => header(NAME, DESCRIPTION, ...lines);
const SOUND = adding();

const TEXTS = {
  displaced: `\n${SOUND}`,
  unclosed: `---\n${NAME}\n${DESCRIPTION}\n${BODY}`,
  bare: BODY.trimStart(),
  noName: header(DESCRIPTION),
  noDescription: header(NAME),
  colon: header(NAME, 'description: Ships a release when: one is due'),
  strayQuote: header(NAME, 'description: "Ships a release" when due'),
  listDescription: header(NAME, 'description: [Ships a release]'),
  commentDescription: header(NAME, 'description: #1 Ships a release'),
};

type Row = readonly [rule: string, wrong: string, rest?: Partial<Observable>];

/** Scenarios that each spoil one file, which is lost unless the row says otherwise. They share their right tree. */
function spoiling(tool: ToolName, path: string, works: Watch, rows: readonly Row[], variant?: string): Scenario[] {
  const tree = (text: string): ExampleTree => ({ files: { [path]: text } });
  return rows.map(([rule, wrong, rest]) => ({
    rule,
    tool,
    variant,
    wrong: tree(wrong),
    right: tree(SOUND),
    watch: { file: works },
    cost: 'file-dropped',
    ...rest,
  }));
}

const FENCES: Row[] = [
  ['frontmatter/displaced', TEXTS.displaced],
  ['frontmatter/unclosed', TEXTS.unclosed],
];
const NO_HEADER: Row = ['skills/missing-frontmatter', TEXTS.bare];
const SKILL = skillListed('ship');
const AGENT = agentListed('ship');

const twins = (tool: ToolName, folder: string): Scenario => {
  const tree = (name: string): ExampleTree => ({
    files: {
      [`${folder}/ship.md`]: SOUND,
      [`${folder}/audit.md`]: header(`name: ${name}`, 'description: Audits a release'),
    },
  });
  const both = watching(
    'both agents are offered',
    ({ sent }) => sent.includes('Ships a release') && sent.includes('Audits a release'),
  );
  return {
    rule: 'agents/duplicate-name',
    tool,
    wrong: tree('ship'),
    right: tree('audit'),
    watch: { file: both },
    cost: 'file-dropped',
  };
};

const CLAUDE_AGENT = '.claude/agents/ship.md';
const claudeAgent = (text: string, others = {}): ExampleTree => ({ files: { [CLAUDE_AGENT]: text, ...others } });
const AS_AGENT = ['--agent', 'ship'];
const DROPPED_UP_TO_112 = { '2.0.77': 'file-dropped', '2.1.30': 'file-dropped', '2.1.112': 'file-dropped' } as const;

/** The session runs as the agent, and so shows its tools. */
const agentTools = (rule: string, wrong: string, right: string, value: Watch, variant?: string): Scenario => ({
  rule,
  tool: 'claude',
  variant,
  wrong: claudeAgent(adding(wrong)),
  right: claudeAgent(adding(right)),
  args: AS_AGENT,
  watch: { value, file: AGENT },
  cost: 'value-ignored',
});

const TOUCH = { '.claude/settings.json': { permissions: { allow: ['Bash(touch *)'] } } };
const CHECKLIST = { '.claude/skills/checks/SKILL.md': '---\ndescription: Checks\n---\n\nRead the checklist twice.\n' };
const command = (text: string): ExampleTree => ({
  files: { '.claude/commands/ship.md': `---\n${DESCRIPTION}\n---\n\n${text}\n` },
});
const forking = (...lines: string[]): ExampleTree => ({
  files: {
    '.claude/skills/ship/SKILL.md': adding(...lines),
    '.claude/agents/auditor.md': '---\nname: auditor\ndescription: Audits\n---\n\nTrust no number.\n',
  },
});
const FORK = {
  right: forking('context: fork', 'agent: auditor'),
  calls: [{ name: 'Skill', input: { skill: 'ship' } }],
  watch: { value: textSent('Trust no number.'), file: SKILL },
  cost: 'value-ignored',
} as const;

const claude: Scenario[] = [
  ...spoiling('claude', CLAUDE_AGENT, AGENT, [
    ...FENCES,
    ['frontmatter/invalid', TEXTS.strayQuote],
    [
      'frontmatter/invalid',
      TEXTS.colon,
      { variant: 'colon', cost: 'none', versions: { ...DROPPED_UP_TO_112, '2.1.112': 'none' } },
    ],
    [
      'frontmatter/invalid',
      adding('tools:', '\t- Read'),
      { variant: 'tab', cost: 'none', versions: DROPPED_UP_TO_112 },
    ],
    [
      'frontmatter/invalid',
      adding('model: opus', 'model: haiku'),
      { variant: 'repeated key', cost: 'none', versions: { '2.1.112': 'file-dropped' } },
    ],
    ['frontmatter/damaged-by-retry', header(NAME, 'description: Use when: due', 'initialPrompt: |', '  Start here')],
    ['frontmatter/wrong-type', TEXTS.listDescription],
    ['frontmatter/comment-in-value', TEXTS.commentDescription],
    ['agents/missing-frontmatter', TEXTS.bare],
    ['agents/missing-name', TEXTS.noName],
    [
      'agents/invalid-name',
      header('name: team:ship', DESCRIPTION),
      {
        watch: { file: textSent('Ships a release') },
        versions: { '2.0.77': 'none', '2.1.30': 'none', '2.1.112': 'none' },
      },
    ],
  ]),
  twins('claude', '.claude/agents'),
  {
    rule: 'frontmatter/damaged-by-retry',
    tool: 'claude',
    variant: 'list',
    wrong: claudeAgent(header(NAME, 'description: Use when: due', 'tools: [Read, Grep]')),
    right: claudeAgent(header(NAME, 'description: "Use when: due"', 'tools: [Read, Grep]')),
    watch: { value: textSent('due (Tools: Read, Grep)'), file: AGENT },
    cost: 'none',
    versions: { '2.1.112': 'value-ignored' },
  },
  {
    rule: 'frontmatter/cut-short',
    tool: 'claude',
    watch: { value: textSent('never edits (Tools: Read)'), file: agentListed('reviewer') },
    cost: 'value-ignored',
  },
  agentTools('frontmatter/foreign-key', 'allowed-tools: Read', 'tools: Read', not(toolOffered('Bash'))),
  agentTools('frontmatter/unknown-key', 'tool: Read', 'tools: Read', not(toolOffered('Bash'))),
  agentTools('agents/no-tools', 'tools:', 'tools: Read', toolOffered('Read')),
  agentTools('agents/no-tools', 'tools: []', 'tools: Read', toolOffered('Read'), 'empty list'),
  agentTools('agents/no-tools', 'tools: Read\ndisallowedTools: Read', 'tools: Read', toolOffered('Read'), 'all denied'),
  agentTools(
    'agents/tool-specifier',
    'disallowedTools: Bash(git push *)',
    'disallowedTools: Write',
    toolOffered('Bash'),
  ),
  {
    rule: 'agents/tool-specifier',
    tool: 'claude',
    variant: 'granted',
    wrong: claudeAgent(adding('tools: Read, Bash(git *)'), TOUCH),
    right: claudeAgent(adding('tools: Read'), TOUCH),
    args: AS_AGENT,
    calls: [{ shell: 'touch a' }],
    watch: { value: not(callIs('ran')), file: AGENT },
    cost: 'value-ignored',
  },
  {
    rule: 'agents/missing-skill',
    tool: 'claude',
    wrong: claudeAgent(adding('skills: [check]'), CHECKLIST),
    right: claudeAgent(adding('skills: [checks]'), CHECKLIST),
    calls: [
      {
        name: 'Agent',
        input: { subagent_type: 'ship', description: 'Ship', prompt: 'Ship.', run_in_background: false },
      },
    ],
    watch: { value: textSent('Read the checklist twice.'), file: AGENT },
    cost: 'value-ignored',
  },
  { rule: 'skills/missing-agent', tool: 'claude', wrong: forking('context: fork', 'agent: audit'), ...FORK },
  { rule: 'frontmatter/ineffective-key', tool: 'claude', wrong: forking('agent: auditor'), ...FORK },
  {
    rule: 'skills/reserved-folder',
    tool: 'claude',
    watch: { file: textSent('Syncs the mirrors') },
    cost: 'file-dropped',
    versions: { '2.1.112': 'none' },
  },
  ...spoiling('claude', '.claude/skills/ship/SKILL.md', SKILL, [
    [
      'skills/description-too-long',
      header(NAME, `description: ${'More words. '.repeat(130)}Ships a release`),
      { watch: { value: textSent('Ships a release'), file: SKILL }, cost: 'value-ignored' },
    ],
  ]),
  ...['commands/argument-index', 'commands/foreign-placeholder'].map((rule, index): Scenario => ({
    rule,
    tool: 'claude',
    wrong: command(`Ship version ${index === 0 ? '$1' : '{{args}}'} today.`),
    right: command('Ship version $0 today.'),
    prompt: '/ship seven',
    watch: { value: textSent('Ship version seven today.'), file: commandListed('ship') },
    cost: 'value-ignored',
    versions: index === 0 ? { '2.1.30': 'value-ignored' } : undefined,
  })),
  {
    rule: 'commands/shadowed-by-skill',
    tool: 'claude',
    wrong: { files: { ...command('Ship it now.').files, '.claude/skills/ship/SKILL.md': SOUND } },
    right: command('Ship it now.'),
    prompt: '/ship',
    watch: { file: textSent('Ship it now.') },
    cost: 'file-dropped',
  },
];

const OLDER_CODEX = { versions: { '0.150.0': 'file-dropped' } } as const;

const codex = spoiling('codex', '.codex/skills/ship/SKILL.md', textSent('ship/SKILL.md'), [
  ...FENCES,
  NO_HEADER,
  ['frontmatter/invalid', TEXTS.strayQuote, OLDER_CODEX],
  ['frontmatter/wrong-type', adding('metadata: internal'), OLDER_CODEX],
  ['frontmatter/comment-in-value', TEXTS.commentDescription],
  ['skills/missing-description', TEXTS.noDescription],
  ['skills/invalid-name', header(`name: ${'a'.repeat(65)}`, DESCRIPTION)],
]);

const gemini: Scenario[] = [
  ...spoiling('gemini', '.gemini/skills/ship/SKILL.md', SKILL, [
    ...FENCES,
    NO_HEADER,
    ['skills/missing-name', TEXTS.noName],
    ['skills/missing-description', TEXTS.noDescription],
  ]),
  ...spoiling('gemini', '.gemini/agents/ship.md', not(problemPrinted(/Failed to load agent/)), [
    ['frontmatter/invalid', TEXTS.colon],
    ['frontmatter/unknown-key', adding('color: red')],
    ['frontmatter/foreign-key', adding('allowed-tools: [read_file]')],
    ['frontmatter/wrong-type', adding('tools: read_file')],
    ['frontmatter/invalid-value', adding('max_turns: 0')],
    ['frontmatter/comment-in-value', TEXTS.commentDescription],
    ['agents/invalid-name', header('name: Ship', DESCRIPTION)],
    ['agents/missing-frontmatter', TEXTS.bare],
    ['agents/missing-name', TEXTS.noName],
    ['agents/missing-description', TEXTS.noDescription],
  ]),
  {
    rule: 'agents/duplicate-name',
    tool: 'gemini',
    unobservable: "Without a terminal it offers none of a project's agents, and it reports no clash.",
  },
];

const STOPS = { cost: 'tool-stops' } as const;

const opencode: Scenario[] = [
  ...spoiling('opencode', '.opencode/skills/ship/SKILL.md', SKILL, [
    ...FENCES,
    NO_HEADER,
    ['frontmatter/invalid', TEXTS.strayQuote],
    ['skills/missing-name', TEXTS.noName],
    ['skills/missing-description', TEXTS.noDescription],
  ]),
  ...spoiling('opencode', '.opencode/agents/ship.md', AGENT, [
    ['frontmatter/wrong-type', adding('tools: Read, Grep'), STOPS],
    ['frontmatter/invalid-value', adding('steps: 0'), STOPS],
    ['frontmatter/comment-in-value', adding('color: #ff0000'), STOPS],
  ]),
  ...spoiling(
    'opencode',
    '.opencode/commands/ship.md',
    commandListed('ship'),
    [['frontmatter/wrong-type', adding('subtask: sure'), { ...STOPS, watch: {} }]],
    'command',
  ),
  twins('opencode', '.opencode/agents'),
  { rule: 'commands/missing-agent', tool: 'opencode', prompt: '/ship', cost: 'tool-stops' },
];

const copilot: Scenario[] = [
  ...spoiling('copilot', '.github/agents/ship.agent.md', AGENT, [
    ...FENCES,
    ['frontmatter/invalid', TEXTS.colon],
    ['frontmatter/wrong-type', adding('user-invocable: "true"')],
    ['frontmatter/invalid-value', adding('mcp-servers:', '  docs:', '    command: mark-server', '    args: []')],
    ['frontmatter/comment-in-value', TEXTS.commentDescription],
  ]),
  ...spoiling(
    'copilot',
    '.github/agents/ship.agent.md',
    AGENT,
    [
      ['frontmatter/wrong-type', adding('hooks: [mark]')],
      ['hooks/invalid-structure', adding('hooks: { sessionStart: mark }')],
      ['hooks/invalid-handler', adding('hooks: { sessionStart: [{ type: command }] }')],
      ['hooks/unknown-event', adding('hooks: { sessionBegin: [{ bash: mark }] }')],
      ['hooks/dead-matcher', adding('hooks: { preToolUse: [{ matcher: "(", bash: mark }] }')],
    ],
    "an agent's hooks",
  ),
  ...spoiling(
    'copilot',
    '.github/skills/ship/SKILL.md',
    textSent('Ships a release'),
    [
      ['skills/missing-frontmatter', 'Ships a release\n'],
      ['frontmatter/invalid', TEXTS.colon],
      ['frontmatter/wrong-type', adding('argument-hint: [version]')],
      ['skills/description-too-long', header(NAME, `${DESCRIPTION}${' and more'.repeat(115)}`)],
      ['skills/invalid-name', header('name: größe', DESCRIPTION)],
      ['skills/invalid-name', header('name: team:ship', DESCRIPTION), { variant: 'colon', cost: 'none' }],
    ],
    'skill',
  ),
];

const pi: Scenario[] = [
  ...spoiling('pi', '.pi/skills/ship/SKILL.md', SKILL, [
    ...FENCES,
    NO_HEADER,
    ['frontmatter/invalid', TEXTS.colon],
    ['frontmatter/wrong-type', TEXTS.listDescription],
    ['frontmatter/comment-in-value', TEXTS.commentDescription],
  ]),
  ...spoiling('pi', '.pi/prompts/ship.md', commandListed('ship'), [['frontmatter/invalid', TEXTS.colon]], 'prompt'),
];

export const scenarios: Scenario[] = [...claude, ...codex, ...gemini, ...opencode, ...copilot, ...pi];
