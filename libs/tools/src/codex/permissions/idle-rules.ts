import type { Problem, SourceFile } from '@agentlint/engine';
import type { RulePermission } from '@agentlint/harness/model/types';
import { MOST_RIVALS } from '@agentlint/harness/permissions/checks';
import type { Slip } from '@agentlint/harness/permissions/slips';
import { quote, rangeOf } from '@agentlint/syntax';
import { coversPrefix, STRICTNESS } from './matching';
import { prefixRulesIn } from './view';

export function deadRules(file: SourceFile): Problem[] {
  return prefixRulesIn(file).flatMap((rule) => {
    const slip = slipIn(rule);
    if (!slip) return [];
    return { ...rangeOf(rule), message: `${quote(rule.text)} has no effect: ${slip.reason}`, help: slip.help };
  });
}

export function slipIn({ words = [], decision }: RulePermission): Slip | undefined {
  const all = words.flat();
  // Further on, an argument may well hold spaces.
  const subcommands = decision === 'allow' || words[0]?.includes('echo') ? [] : (words[1] ?? []);
  const phrase = [...(words[0] ?? []), ...subcommands].find((word) => /^[\w-]+ \S/.test(word));
  if (phrase !== undefined) {
    return {
      reason: `Codex compares ${quote(phrase)} with one word of a command`,
      help: 'Give each word its own string.',
    };
  }
  if (all.some((word) => /^(?:\.?\*\*?|--?[\w-]+=?\*|\w+:\*)$/.test(word))) {
    return { reason: "'*' is plain text in a pattern", help: 'Leave it out: a pattern matches whatever follows it.' };
  }
  const operator = all.find((word) => word === '|' || word === '&&' || word === '||');
  if (operator === undefined) return undefined;
  return {
    reason: `Codex splits a command line at '${operator}', and compares the pattern with each part`,
    help: 'Write a rule for one of the commands.',
  };
}

export function overriddenRules(file: SourceFile): Problem[] {
  const rules = prefixRulesIn(file);
  const rivals = rules.filter(({ decision }) => decision !== 'allow').slice(0, MOST_RIVALS);
  return rules.flatMap((rule) => {
    const winner = rivals.find(
      ({ decision, words }) => STRICTNESS[decision] > STRICTNESS[rule.decision] && coversPrefix(words, rule.words),
    );
    if (!winner || slipIn(rule)) return [];
    return {
      ...rangeOf(rule),
      message: `${quote(rule.text)} never applies: Codex takes the strictest rule that matches, which is ${quote(winner.text)}`,
      help: 'Narrow the stricter rule, or remove this one.',
    };
  });
}
