import type { ExampleTree } from '@agentlint/api';
import type { Observable, Scenario } from '../scenario';
import { agentListed, not, skillListed, textSent, watching } from '../watch';

const PATH = '.codex/agents/reviewer.toml';
const HEAD = 'name = "reviewer"\ndescription = "Reviews a change"\n';
const SOUND = `${HEAD}developer_instructions = "List each logic error."\n`;
const LISTED = { watch: { file: agentListed('reviewer') }, cost: 'file-dropped' } as const;

const agent = (rule: string, text: string, rest?: Partial<Observable>): Scenario => ({
  rule,
  tool: 'codex',
  variant: 'agent',
  wrong: { files: { [PATH]: text } },
  right: { files: { [PATH]: SOUND } },
  ...LISTED,
  ...rest,
});

const MANUAL = 'policy:\n  allow_implicit_invocation: false\n';
const skill = (metadata: string): ExampleTree => ({
  files: {
    '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships a release\n---\n\nDo it with care.\n',
    '.agents/skills/ship/agents/openai.yaml': metadata,
  },
});
const HIDDEN = not(skillListed('ship'));

const metadata = (rule: string, wrong: ExampleTree, rest?: Partial<Observable>): Scenario => ({
  rule,
  tool: 'codex',
  variant: 'skill metadata',
  wrong,
  right: skill(MANUAL),
  watch: { file: HIDDEN },
  cost: 'file-dropped',
  ...rest,
});

const twin = (name: string): ExampleTree => ({
  files: { [PATH]: SOUND, '.codex/agents/auditor.toml': SOUND.replace('reviewer', name).replace('Reviews', 'Audits') },
});
const BOTH = watching('both agents are offered', (seen) =>
  ['Reviews a change', 'Audits a change'].every((text) => textSent(text).holds(seen)),
);

export const scenarios: Scenario[] = [
  agent('settings/missing-key', HEAD, { versions: { '0.150.0': 'file-dropped' } }),
  agent('settings/unknown-key', `${SOUND}color = "red"\n`),
  agent('settings/wrong-type', `${SOUND}tools = ["Read"]\n`),
  agent('mcp/no-transport', `${SOUND}[mcp_servers.docs]\nenabled = false\n`),
  agent('codex/agent-value', `${HEAD}developer_instructions = ""\n`),
  agent('layout/wrong-extension', '', {
    wrong: {
      files: { '.codex/agents/reviewer.md': '---\nname: reviewer\ndescription: Reviews a change\n---\n\nReview.\n' },
    },
  }),
  agent('agents/duplicate-name', '', { wrong: twin('reviewer'), right: twin('auditor'), watch: { file: BOTH } }),
  { rule: 'codex/broken-role', tool: 'codex', ...LISTED },
  metadata('syntax/invalid-yaml', skill(`${MANUAL}interface:\n  default_prompt: Ship it: now\n`)),
  metadata('settings/wrong-type', skill(`${MANUAL}interface: Ship\n`)),
  metadata('settings/unknown-key', skill('allow_implicit_invocation: false\n'), {
    watch: { value: HIDDEN },
    cost: 'value-ignored',
  }),
];
