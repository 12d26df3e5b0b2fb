import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { withHeader } from '@agentlint/harness/markdown/examples';
import rule from './dead-pattern';

const tester = testerFor(rule);
const RULE = '.claude/rules/a.md';
const steering = (value) => withHeader('.kiro/steering/a.md', `inclusion: fileMatch\nfileMatchPattern: ${value}`);

it("marks each pattern that Claude Code cannot match, in a rule's or a skill's paths", async () => {
  for (const path of [RULE, '.claude/skills/a/SKILL.md']) {
    const tree = withHeader(path, "paths: 'lib/**, ./src/**, ../x/**, src\\**, *.+(ts|js)'");
    expect(await tester.marked(tree)).toEqual(['./src/**', '../x/**', 'src\\**', '*.+(ts|js)']);
  }
});
it("takes './' off, unless YAML would then misread the value", async () => {
  const fixed = await tester.fixed(withHeader(RULE, 'paths:\n  - ./src/**\n  - "./*.ts"\n  - ./*.js'));
  expect(fixed[RULE]).toContain('  - src/**\n  - "*.ts"\n  - ./*.js\n');
});
it("marks Kiro's list in one string", async () => {
  expect(await tester.marked(steering('"lib/**, test/**"'))).toEqual(['lib/**, test/**']);
});
it('accepts what the tools do match', () =>
  tester.run({
    valid: [
      withHeader(RULE, "paths: ['/src/**', '.github/**', 'app/(shop)/\\[id\\]/**', '*.{ts,js}']"),
      steering('["lib/**", "*.{ts,js}"]'),
    ],
  }));
