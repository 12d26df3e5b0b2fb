import type { FirstAgent } from '@agentlint/harness/markdown/first-agent';

/** A JSON string is a TOML one too. */
export const firstAgent: FirstAgent = ({ name, description, body }) => ({
  path: `.codex/agents/${name}.toml`,
  text: `name = ${JSON.stringify(name)}\ndescription = ${JSON.stringify(description)}\ndeveloper_instructions = '''\n${body}'''\n`,
});
