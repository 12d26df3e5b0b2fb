import { defineRule } from '@agentlint/harness';
import { quote, rangeOf, stringAt, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { AGENT_DOCS } from '../agents/files';
import { rolesIn } from '../agents/roles';

type Flaw = readonly [node: Node, what: string, help: string];

function blankTexts(agent: Node | undefined, keys: readonly string[]): Flaw[] {
  return keys.flatMap((key): Flaw[] => {
    const node = stringAt(agent, key);
    return node?.value.trim() === '' ? [[node, `${quote(key)} is blank`, 'Fill it in.']] : [];
  });
}

function badNicknames(agent: Node | undefined): Flaw[] {
  const list = valueAt(agent, 'nickname_candidates');
  if (list?.type !== 'list') return [];
  if (list.items.length === 0) return [[list, "'nickname_candidates' is empty", 'Add a name, or remove the key.']];
  const seen = new Set<string>();
  return stringsOf(list).flatMap((node): Flaw[] => {
    const name = node.value.trim();
    if (seen.has(name)) return [[node, `the nickname ${quote(name)} is given twice`, 'Remove one.']];
    seen.add(name);
    return /^[\w -]+$/.test(name)
      ? []
      : [[node, `${quote(name)} is not a valid nickname`, "Use ASCII letters, digits, spaces, '-' and '_'."]];
  });
}

const agent = (instructions: string) => ({
  files: {
    '.codex/agents/reviewer.toml': `name = "reviewer"\ndescription = "Reviews a change"\ndeveloper_instructions = "${instructions}"\n`,
  },
});

export default defineRule({
  id: 'codex/agent-value',
  severity: 'error',
  kinds: ['codex-agent', 'codex-role', 'codex-config'],
  description: "An agent's name, description or instructions are blank, or its nicknames are not valid.",
  source: AGENT_DOCS,
  examples: { wrong: agent(''), right: agent('List each logic error.') },
  check({ file, report }) {
    const isConfig = file.kind === 'codex-config';
    const agents = isConfig ? rolesIn(file.data).map(({ value }) => value) : [file.data];
    const keys = isConfig
      ? ['description']
      : ['description', 'developer_instructions', ...(file.kind === 'codex-agent' ? ['name'] : [])];
    for (const [node, what, help] of agents.flatMap((one) => [...blankTexts(one, keys), ...badNicknames(one)])) {
      report({ ...rangeOf(node), message: `${what}, so Codex does not load the agent`, help });
    }
  },
});
