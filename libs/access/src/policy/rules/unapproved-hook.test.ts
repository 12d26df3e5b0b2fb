import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { CHECK_SCRIPT, underPolicy, withHook } from './examples';
import rule from './unapproved-hook';

const tester = testerFor(rule);
const marked = (command) => tester.marked(withHook(command, ['.claude/hooks/**', 'jq', 'npm run lint *']));

it.each([
  `${CHECK_SCRIPT} --fast 2>/dev/null || exit 2`,
  'cd "$CLAUDE_PROJECT_DIR" && node .claude/hooks/a.js',
  'bash -c "./.claude/hooks/a.sh"',
  'jq -r .cwd | .claude/hooks/a.sh; echo done >&2',
  'npm run lint',
])('approves %s', async (command) => {
  expect(await marked(command)).toEqual([]);
});

it.each([
  [`${CHECK_SCRIPT} && make deploy`, 'make deploy'],
  ['.claude/hooks/a.sh $(make deploy)', 'make deploy'],
  ['.claude/hooks/../../tools/a.sh', '.claude/hooks/../../tools/a.sh'],
  ['cd /tmp && .claude/hooks/a.sh', '.claude/hooks/a.sh'],
  ['make .claude/hooks/a.sh', 'make .claude/hooks/a.sh'],
  ["sh -c '.claude/hooks/a.sh; /tmp/a.sh'", "sh -c '.claude/hooks/a.sh; /tmp/a.sh'"],
  ['npm run lint; npm publish', 'npm publish'],
  ['sudo .claude/hooks/a.sh', 'sudo .claude/hooks/a.sh'],
  ['echo x >> .env', 'echo x >> .env'],
])('refuses a part of %s', async (command, part) => {
  expect(await marked(command)).toEqual([part]);
});

it('judges an address, a skill, and the command for another system', async () => {
  const tree = underPolicy(
    { hooks: ['jq', 'https://audit.example.com/*'] },
    {
      '.claude/settings.json': {
        hooks: {
          Stop: [{ hooks: ['audit', 'other'].map((host) => ({ type: 'http', url: `https://${host}.example.com/a` })) }],
        },
      },
      '.claude/skills/ship/SKILL.md':
        '---\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: make ship\n---\n',
      '.github/hooks/a.json': {
        version: 1,
        hooks: { sessionEnd: [{ type: 'command', bash: 'jq .', powershell: 'Send-It' }] },
      },
    },
  );
  expect(await tester.marked(tree)).toEqual(['"https://other.example.com/a"', 'make ship', 'Send-It']);
});
