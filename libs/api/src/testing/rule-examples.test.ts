import { misworded } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { builtInRules, KINDS, lint, OWN_RULES, withTree } from '../index';

const rules = builtInRules();
const kinds = KINDS.map((kind) => kind.id);

it('gives every rule an id of its own', () => {
  expect(new Set(rules.map((rule) => rule.id)).size).toBe(rules.length);
  expect(rules.filter((rule) => !/^[a-z]+\/[a-z0-9]+(-[a-z0-9]+)*$/.test(rule.id))).toEqual([]);
});

describe.each(rules.filter((rule) => rule.examples || !OWN_RULES.includes(rule)).map((rule) => [rule.id, rule]))(
  '%s',
  (id, rule) => {
    const run = (tree, options) =>
      withTree(tree, async (cwd) => {
        const preset = rule.severity === 'off' ? 'strict' : undefined;
        const report = await lint({ cwd, select: [id], preset, today: '2026-12-25', ...options });
        expect(report.failures).toBeUndefined();
        return report.findings;
      });

    it('cites its source and names kinds that exist', () => {
      expect(OWN_RULES.includes(rule) || rule.source.title.length > 0).toBe(true);
      expect(kinds).toEqual(expect.arrayContaining(rule.kinds === 'all' ? [] : [...rule.kinds]));
    });

    it('finds its wrong example, in the usual wording, and not its right one', async () => {
      const findings = await run(rule.examples.wrong);
      expect(findings).not.toEqual([]);
      expect(misworded(findings)).toEqual([]);
      expect(await run(rule.examples.right)).toEqual([]);
    });

    it('has a fix only if it says so, and that fix settles', async () => {
      const fixable = (findings) => findings.some((finding) => finding.fixable);
      expect(fixable(await run(rule.examples.wrong)) && !rule.fixable).toBe(false);
      expect(fixable(await run(rule.examples.wrong, { fix: 'safe' }))).toBe(false);
    });
  },
);
