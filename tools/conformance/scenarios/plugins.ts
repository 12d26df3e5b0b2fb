import type { ExampleTree } from '@agentlint/api';
import { listedForCodex } from '@agentlint/harness/plugins/examples';
import type { ToolName } from '../observation';
import type { Observable, Scenario } from '../scenario';
import { callIs, not, problemPrinted, skillListed, textSent, toolOffered } from '../watch';

type Row = readonly [rule: string, wrong: ExampleTree, rest?: Partial<Observable>];

const from = (tool: ToolName, usual: Partial<Observable>, rows: readonly Row[]): Scenario[] =>
  rows.map(([rule, wrong, rest]) => ({ rule, tool, wrong, cost: 'file-dropped', ...usual, ...rest }));

const skill = (name: string): string => `---\nname: ${name}\ndescription: Does the ${name} work\n---\n\nTake care.\n`;

const ships = skillListed('release-kit:ship');
const SKILL_LOST = { cost: 'entry-dropped', watch: { entry: ships, file: not(problemPrinted(/^Error/)) } } as const;
const MORE = { 'release-kit/more/tag/SKILL.md': skill('tag') };
const OLDER = { versions: { '0.150.0': 'file-dropped' } } as const;

const codex = from(
  'codex',
  {
    right: listedForCodex({}),
    before: [
      ['plugin', 'marketplace', 'add', './'],
      ['plugin', 'add', 'release-kit@team-tools'],
    ],
    watch: { file: ships },
  },
  [
    ['plugins/wrong-type', listedForCodex({ keywords: 'git' }), OLDER],
    ['plugins/invalid-value', listedForCodex({ version: '1.0 beta' })],
    [
      'plugins/name-mismatch',
      listedForCodex({ name: 'kit' }),
      { ...OLDER, watch: { file: not(problemPrinted(/^Error/)) } },
    ],
    ['plugins/missing-path', listedForCodex({ skills: './skill/' }), SKILL_LOST],
    ['plugins/replaced-folder', listedForCodex({ skills: './more/' }, {}, MORE), SKILL_LOST],
    ['plugins/invalid-path', listedForCodex({}, { source: 'release-kit' })],
    ['plugins/missing-source', listedForCodex({}, { source: './releasekit' })],
    ['plugins/missing-key', listedForCodex({}, { source: undefined })],
    ['plugins/unknown-value', listedForCodex({}, { policy: { installation: 'available' } })],
    [
      'plugins/invalid-name',
      listedForCodex({ name: 'release kit' }, { name: 'release kit' }),
      {
        before: [
          ['plugin', 'marketplace', 'add', './'],
          ['plugin', 'list'],
        ],
        watch: {
          file: { label: 'the plugin is on offer', holds: ({ printed }) => printed.join().includes('kit@team-tools') },
        },
      },
    ],
    [
      'plugins/marketplace-name',
      listedForCodex({}, {}, { '.agents/plugins/marketplace.json': { name: 'team tools', plugins: [] } }),
      { watch: { file: not(problemPrinted(/invalid marketplace name/)) } },
    ],
    [
      'syntax/byte-order-mark',
      listedForCodex({}, {}, { 'release-kit/.codex-plugin/plugin.json': '\uFEFF{ "name": "release-kit" }' }),
    ],
  ],
);

const HABIT = 'Keep changes small.';

const extension = (keys: object): ExampleTree => ({
  files: {
    'kit/gemini-extension.json': { name: 'kit', version: '1.0.0', contextFileName: 'RULES.md', ...keys },
    'kit/RULES.md': `${HABIT}\n`,
    'kit/skills/ship/SKILL.md': skill('ship'),
  },
});

const gemini = from(
  'gemini',
  {
    right: extension({}),
    before: [['extensions', 'link', 'kit', '--consent']],
    watch: { entry: textSent(HABIT), file: skillListed('ship') },
  },
  [
    ['plugins/missing-key', extension({ version: undefined })],
    ['plugins/invalid-value', extension({ version: '' })],
    ['plugins/invalid-name', extension({ name: 'release_kit' })],
    ['plugins/missing-path', extension({ contextFileName: 'RULE.md' }), { cost: 'entry-dropped' }],
    ['plugins/invalid-path', extension({ contextFileName: '../kit/RULES.md' }), { cost: 'entry-dropped' }],
  ],
);

const NO_TOUCH =
  '[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "touch a"\ndecision = "deny"\npriority = 100\n';

const excludedCommand: Scenario = {
  rule: 'permissions/never-consulted',
  tool: 'gemini',
  wrong: extension({ excludeTools: ['run_shell_command(touch a)'] }),
  right: { files: { ...extension({}).files, 'kit/policies/deny.toml': NO_TOUCH } },
  // A rule in the settings that allowed the command would outrank the extension's.
  args: ['--yolo'],
  before: [['extensions', 'link', 'kit', '--consent']],
  calls: [{ shell: 'touch a' }],
  watch: { entry: not(callIs('ran')), file: skillListed('ship') },
  cost: 'entry-dropped',
};

const GO = { command: 'mark-server', fileExtensions: { '.go': 'go' } };
const lsp = (content: string | object): ExampleTree => ({ files: { '.github/lsp.json': content } });
const beside = (other: object): ExampleTree => lsp({ lspServers: { go: GO, other: { ...GO, ...other } } });
const WORKING = JSON.stringify({ lspServers: { go: GO } });

const copilot = from('copilot', { right: lsp(WORKING), watch: { file: toolOffered('lsp') } }, [
  ['plugins/missing-key', lsp({ servers: { go: GO } })],
  ['plugins/wrong-type', beside({ args: 'serve' })],
  ['plugins/invalid-value', beside({ command: undefined })],
  ['syntax/invalid-json', lsp(`// Ours\n${WORKING}`)],
  ['syntax/top-level-type', lsp(`[${WORKING}]`)],
  ['syntax/byte-order-mark', lsp(`\uFEFF${WORKING}`)],
]);

export const scenarios: Scenario[] = [...codex, ...gemini, excludedCommand, ...copilot];
