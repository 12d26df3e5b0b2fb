import { testerFor } from '@agentlint/testing';
import { COMMAND } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './argument-index';

const tester = testerFor(rule);
const command = (body) => ({ files: { [COMMAND]: `---\nargument-hint: [issue] [priority]\n---\n${body}\n` } });
it('reports a count from 1 once', async () => {
  expect(await tester.marked(command('Fix issue $1 with priority $2.'))).toEqual(['$1']);
});
it('accepts a count from 0, prices and shell code', () =>
  tester.run({
    valid: ['Fix $0 with $1.', 'Use priority $1.', 'It costs $1 or $2.50.', "Run `awk '{print $1, $2}'`."].map(command),
  }));

const unhinted = (body, path = COMMAND, others = {}) => ({ files: { [path]: `${body}\n`, ...others } });
it('needs no hint in a command, and two numbers in a skill', async () => {
  const skill = '.claude/skills/ship/SKILL.md';
  expect(await tester.marked(unhinted('Ship version $1 today.'))).toEqual(['$1']);
  expect(await tester.marked(unhinted('Ship $1 to $2.', skill))).toEqual(['$1']);
  await tester.run({
    valid: [
      unhinted('Offer the $1 trial.', skill),
      unhinted('A run costs $1 or $2.'),
      unhinted('---\narguments: version\n---\nShip $version to $1.'),
      unhinted('Ship $1.', COMMAND, { 'agentlint.json': { toolVersions: { claude: '2.0.77' } } }),
    ],
  });
});

it('takes an amount in a skill for money, even beside a hint', async () => {
  const hinted = (body, path) => unhinted(`---\nargument-hint: <channel>\n---\n${body}`, path);
  const skill = '.claude/skills/ship/SKILL.md';
  expect(await tester.marked(hinted('Each $1 that we spend comes back.', skill))).toEqual([]);
  expect(await tester.marked(hinted('Look at the channel $1.', skill))).toEqual(['$1']);
  expect(await tester.marked(hinted('Set the budget to $1.', COMMAND))).toEqual(['$1']);
});
