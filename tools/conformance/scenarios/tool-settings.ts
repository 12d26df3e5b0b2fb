import type { ExampleTree } from '@agentlint/api';
import type { ToolName } from '../observation';
import type { Loss, Observable, Scenario } from '../scenario';
import { commandListed, fileSent, hookFires, not, problemPrinted, skillListed, textSent } from '../watch';

type Row = readonly [rule: string, wrong: ExampleTree, cost: Loss, more?: Partial<Observable>];

/** The rows share a right tree, which is then run once. */
function scenariosOf(tool: ToolName, shared: Partial<Observable>, rows: readonly Row[]): Scenario[] {
  return rows.map(([rule, wrong, cost, more]) => ({ rule, tool, wrong, cost, ...shared, ...more }));
}

const BRIEF = 'developer_instructions = "Keep answers brief."\n';
const codex = (text: string, more = {}): ExampleTree => ({ files: { '.codex/config.toml': text, ...more } });
const BASE = { 'docs/base.md': 'Work in small steps.\n' };
const ALSO_OLD = { versions: { '0.150.0': 'tool-stops' } } as const;

const CODEX = scenariosOf(
  'codex',
  {
    right: codex(
      `${BRIEF}web_search = "indexed"\napprovals_reviewer = "guardian_subagent"\n[agents]\nmax_threads = 4\n`,
    ),
    watch: { value: textSent('Keep answers brief.') },
  },
  [
    ['settings/unknown-value', codex('sandbox_mode = "write"\n'), 'tool-stops', { ...ALSO_OLD, right: codex(BRIEF) }],
    [
      'settings/unknown-value',
      codex('approval_policy = "untrusted"\n'),
      'tool-stops',
      { ...ALSO_OLD, right: codex(BRIEF), variant: 'untrusted' },
    ],
    ['settings/wrong-type', codex('[features]\nhooks = "true"\n'), 'tool-stops'],
    ['settings/wrong-type', codex(`[features]\n${BRIEF}`), 'tool-stops', { variant: 'a setting among the features' }],
    ['settings/wrong-type', codex('[agents]\nmax_thread = 4\n'), 'tool-stops', { variant: 'a misspelt limit' }],
    ['settings/wrong-type', codex('project_doc_max_bytes = -1\n'), 'tool-stops', { variant: 'a negative count' }],
    ['settings/unknown-key', codex(BRIEF.replace('instructions', 'instruction')), 'value-ignored'],
    ['codex/key-inside-table', codex(`[history]\npersistence = "none"\n${BRIEF}`), 'value-ignored'],
    [
      'settings/no-effect',
      codex('notify = ["mark"]\n'),
      'value-ignored',
      { watch: { value: not(problemPrinted(/Ignored unsupported/)) } },
    ],
    [
      'codex/missing-file',
      codex('model_instructions_file = "docs/base.md"\n', BASE),
      'tool-stops',
      {
        right: codex('model_instructions_file = "../docs/base.md"\n', BASE),
        watch: { value: fileSent('docs/base.md') },
      },
    ],
    [
      'codex/fallback-filename',
      codex('project_doc_fallback_filenames = ["docs/base.md"]\n', BASE),
      'value-ignored',
      {
        right: codex('project_doc_fallback_filenames = ["base.md"]\n', { 'base.md': BASE['docs/base.md'] }),
        watch: { value: textSent('Work in small steps.') },
      },
    ],
  ],
);

const gemini = (settings: object): ExampleTree => ({
  files: { '.gemini/settings.json': settings, 'TEAM.md': 'Work in small steps.\n' },
});
const command = (text: string): ExampleTree => ({ files: { '.gemini/commands/review.toml': text } });
const AS_COMMAND = {
  right: command('prompt = "Review it with care."\n'),
  prompt: '/review',
  watch: { file: textSent('Review it with care.') },
};

const GEMINI = scenariosOf(
  'gemini',
  {
    right: gemini({ context: { fileName: 'TEAM.md' }, ui: { hideTips: 'true' } }),
    watch: { value: fileSent('TEAM.md') },
  },
  [
    ['settings/unknown-key', gemini({ context: { filename: 'TEAM.md' } }), 'value-ignored'],
    ['settings/no-effect', gemini({ contextFileName: 'TEAM.md' }), 'value-ignored'],
    [
      'settings/unknown-value',
      gemini({ general: { defaultApprovalMode: 'yolo' } }),
      'value-ignored',
      { watch: { value: not(problemPrinted(/Invalid configuration/)) } },
    ],
    ['gemini/missing-directory', gemini({ context: { includeDirectories: ['handbook'] } }), 'tool-stops'],
    ['settings/missing-key', command('description = "Review it with care."\n'), 'file-dropped', AS_COMMAND],
    ['settings/wrong-type', command('prompt = ["Review it with care."]\n'), 'file-dropped', AS_COMMAND],
  ],
);

const opencode = (config: object): ExampleTree => ({ files: { 'opencode.json': config, ...BASE } });

const OPENCODE = scenariosOf(
  'opencode',
  {
    right: opencode({
      instructions: ['docs/*.md'],
      default_agent: 'plan',
      logLevel: 'ERROR',
      lsp: { shop: { command: ['shop-lsp'], extensions: ['.shop'] } },
    }),
    watch: { value: fileSent('docs/base.md') },
  },
  [
    ['settings/wrong-type', opencode({ formatter: { shop: { command: 'shop --write' } } }), 'tool-stops'],
    ['settings/unknown-value', opencode({ agent: { build: { color: 'red' } } }), 'tool-stops'],
    ['settings/missing-key', opencode({ command: { review: { description: 'Reviews' } } }), 'tool-stops'],
    ['settings/unknown-key', opencode({ instruction: ['docs/*.md'] }), 'value-ignored'],
    ['opencode/missing-file', opencode({ agent: { review: { prompt: '{file:./review.txt}' } } }), 'tool-stops'],
    ['opencode/incomplete-language-server', opencode({ lsp: { shop: { extensions: ['.shop'] } } }), 'tool-stops'],
    ['opencode/default-agent', opencode({ default_agent: 'planner' }), 'tool-stops'],
    ['opencode/model-format', opencode({ model: 'stand-in' }), 'tool-stops'],
    ['opencode/unmatched-instructions', opencode({ instructions: ['guides/*.md'] }), 'value-ignored'],
  ],
);

const pi = (settings: object): ExampleTree => ({
  files: { '.pi/settings.json': settings, 'team/review.md': 'Review it with care.\n' },
});

const PI = scenariosOf(
  'pi',
  { right: pi({ prompts: ['../team/review.md'] }), watch: { value: commandListed('review') } },
  [
    ['pi/missing-resource', pi({ prompts: ['team/review.md'] }), 'value-ignored'],
    ['settings/unknown-key', pi({ prompt: ['../team/review.md'] }), 'value-ignored'],
  ],
);

const STARTS = { hooks: { sessionStart: [{ type: 'command', bash: 'mark start' }] } };

const copilot = (settings: object, before = ''): ExampleTree => ({
  files: {
    '.github/copilot/settings.json': before + JSON.stringify({ ...STARTS, ...settings }),
    'team/ship/SKILL.md': '---\nname: ship\ndescription: Ships a release\n---\n\nShip it with care.\n',
  },
});

const SKILLS = { skillDirectories: ['team'] };

const COPILOT = scenariosOf(
  'copilot',
  { right: copilot(SKILLS), watch: { value: skillListed('ship'), file: hookFires('start') } },
  [
    ['settings/wrong-type', copilot({ skillDirectories: 'team' }), 'file-dropped'],
    ['settings/unknown-value', copilot({ ...SKILLS, mergeStrategy: 'squash' }), 'file-dropped'],
    ['settings/unknown-key', copilot({ skillDirectory: ['team'] }), 'value-ignored'],
    [
      'syntax/invalid-json',
      copilot(SKILLS, '// For the team.\n'),
      'file-dropped',
      { variant: 'a comment in the settings' },
    ],
  ],
);

export const scenarios: Scenario[] = [
  ...CODEX,
  ...GEMINI,
  ...OPENCODE,
  ...PI,
  {
    rule: 'settings/wrong-type',
    tool: 'pi',
    unobservable: 'A path in place of a list can make Pi search the whole disk, so the suite refuses to run it.',
  },
  ...COPILOT,
];
