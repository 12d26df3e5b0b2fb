import { parseCall, verdictOf } from '@agentlint/access';
import { openSession, withTree } from '@agentlint/api';
import { TOOLBOX } from '@agentlint/tools';
import { describe, expect, it } from 'vitest';
import { DRIVERS } from '../drivers';
import { PLANS } from './index';
import { treeOf } from './outcomes';
import { OUTCOMES, recordedRounds } from './record';
import { RULES } from './rules';

const MEANS = { allow: ['ran'], ask: ['asked', 'refused'], deny: ['denied', 'refused'] };

function scoreOf(verdict, seen, unruled) {
  if (verdict === 'unknown') return 'unknown';
  return (verdict === 'default' ? seen === unruled : MEANS[verdict].includes(seen)) ? 'right' : 'wrong';
}

async function pairsOf(tool) {
  const pairs = [];
  for (const { seed, folder, calls, unruled, runs } of recordedRounds(tool)) {
    for (const [run, { files, outcomes }] of runs.entries()) {
      await withTree(treeOf(tool, files), (root) => {
        const { workspace } = openSession({ root });
        calls.forEach((call, at) => {
          const { verdict, rule, reason } = verdictOf(TOOLBOX.tool(tool), parseCall(call), folder, workspace);
          const seen = OUTCOMES[outcomes[at]];
          const text = `${seed}.${run} ${call}: ${seen}, and we say ${verdict} (${rule?.text ?? reason})`;
          pairs.push({ text, score: scoreOf(verdict, seen, OUTCOMES[unruled[at]]) });
        });
      });
    }
  }
  return pairs;
}

const TOOLS = Object.keys(RULES);

it('holds at least 1,000 seeded pairs', () => {
  const seeded = PLANS.filter(({ edges }) => !edges);
  const rounds = seeded.map(({ tool, seed }) => recordedRounds(tool).find((round) => round.seed === seed));
  expect(rounds.flatMap(({ runs }) => runs.flatMap(({ outcomes }) => [...outcomes])).length).toBeGreaterThan(1000);
});

describe.each(TOOLS)('%s', (tool) => {
  it('has a record of each round, from the pinned version', () => {
    expect(recordedRounds(tool).map(({ seed, version }) => [seed, version])).toEqual(
      PLANS.filter((plan) => plan.tool === tool).map(({ seed }) => [seed, DRIVERS[tool].pinned]),
    );
  });

  it('gets no wrong verdict, and few unknowns', { timeout: 120_000 }, async ({ annotate }) => {
    const pairs = await pairsOf(tool);
    const scored = (wanted) => pairs.filter(({ score }) => score === wanted).map(({ text }) => text);
    await annotate(['right', 'unknown', 'wrong'].map((score) => `${scored(score).length} ${score}`).join(', '));
    expect(scored('wrong')).toEqual([]);
    expect(scored('unknown').length / pairs.length, scored('unknown').join('\n')).toBeLessThan(0.05);
  });
});
