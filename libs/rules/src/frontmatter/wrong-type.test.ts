import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, AGENT_HEADER, agentWith, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './wrong-type';

const tester = testerFor(rule);

it('is an error only where the tool refuses the file', async () => {
  const gemini = withHeader('.gemini/agents/a.md', `${AGENT_HEADER}\ntools: read_file`);
  expect(await tester.marked(gemini)).toEqual(['read_file']);
  await tester.run({
    invalid: [
      { ...gemini, findings: [{ severity: 'error' }] },
      { ...withHeader(AGENT, 'name: a\ndescription: [TODO]'), findings: [{ severity: 'error' }] },
      { ...agentWith('tools:\n  read: true'), findings: [{ severity: 'warning' }] },
    ],
  });
});
it('accepts every documented form', () =>
  tester.run({
    valid: [
      agentWith('tools: [Read]\neffort: 3\nskills:'),
      skillWith('argument-hint: [file]\nuser-invocable: no'),
      withHeader('.github/instructions/a.instructions.md', 'applyTo: ["**"]'),
    ],
  }));

it("judges an OpenCode agent's permissions as in its config", async () => {
  const opencode = (lines) => withHeader('.opencode/agents/a.md', `permission:\n  ${lines}`);
  expect(await tester.marked(opencode('edit: false'))).toEqual(['false']);
  expect(await tester.marked(opencode('edit: deny\n  bash:\n    "git *": allow'))).toEqual([]);
});

it('passes over blanks only in a template', async () => {
  const header = 'name: {{name}}\ndescription: Reviews';
  expect(await tester.messages(withHeader(`templates/${AGENT}`, header))).toEqual([]);
  expect(await tester.messages(withHeader(AGENT, header))).toHaveLength(1);
});

it.each([
  ['.codex/skills/ship/SKILL.md', 'metadata: internal', {}, 'error', 'Codex skips'],
  ['.agents/skills/ship/SKILL.md', 'metadata: internal', {}, 'error', 'Codex skips'],
  ['.agents/skills/ship/SKILL.md', 'metadata: internal', { '.pi/settings.json': {} }, 'warning', 'may ignore'],
  ['.github/skills/ship/SKILL.md', 'argument-hint: [file]', {}, 'error', 'Copilot CLI skips'],
  [
    '.claude/skills/ship/SKILL.md',
    'user-invocable: no',
    { '.github/copilot-instructions.md': 'Be brief.\n' },
    'warning',
    'Copilot CLI skips',
  ],
  ['.github/agents/a.md', 'tools:', {}, 'error', 'Copilot CLI does not load'],
  ['.github/agents/a.md', 'tools: [1]', {}, 'error', 'Copilot CLI does not load'],
  ['.github/agents/a.md', 'handoffs: next', {}, 'warning', 'may ignore'],
  ['.cline/agents/a.yaml', 'maxIterations: many', {}, 'error', 'Cline does not load'],
])('judges %s with %j for the tools in use', async (path, line, others, severity, effect) => {
  expect(await tester.findings(withHeader(path, `name: ship\ndescription: Ships\n${line}`, others))).toMatchObject([
    { severity, message: expect.stringContaining(effect) },
  ]);
});

it('is an info for arguments that are described as objects', async () => {
  const files = { '.claude/commands/a.md': '---\narguments:\n  - name: id\n---\nShow it.\n' };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'info' }]);
});

it("takes a template's name in brackets for a blank", async () => {
  const header = 'name: [TODO: a name]\ndescription: Ships';
  expect(await tester.messages(withHeader('templates/skeleton/SKILL.md', header))).toEqual([]);
  expect(await tester.messages(withHeader('skills/ship/SKILL.md', header))).toHaveLength(1);
});
