import { RULES, RuleTester, type Preset, type Report, type Rule } from '@agentlint/api';
import { unobservedErrors } from './unobserved';

export { withTree, writeTree, type TestTree } from '@agentlint/api';

class StrictTester extends RuleTester {
  protected override warn(message: string): void {
    throw new Error(message);
  }

  protected override inspect(report: Report, preset: Preset | undefined): void {
    // The strict preset also makes errors of house rules, which claim nothing of a tool.
    const unobserved = preset === 'strict' ? [] : unobservedErrors(report);
    if (unobserved.length > 0) throw new Error(`These errors need a conformance scenario: ${unobserved.join('; ')}`);
  }
}

/**
 * For a rule's tests. Each call lints a temporary workspace with that rule alone, and returns a promise:
 * `findings(tree)`, `messages(tree)`, `marked(tree)` (the text under each finding) and `fixed(tree)` (the files that
 * `--fix` changed). A tree is `{ files, executable?, symlinks? }`; a second argument takes options such as `preset`.
 * A call rejects where the rule had no file to check, unless the tree has `checksNothing: true`.
 * It also rejects an error about a tool that the conformance suite runs, where no scenario stands behind it.
 */
export function testerFor({ id }: Pick<Rule, 'id'>): RuleTester {
  // As the catalog has it, behind its area's `onlyWhere`.
  const rule = RULES.find((one) => one.id === id);
  if (!rule) throw new Error(`${id} is in no list of rules.`);
  return new StrictTester(rule);
}

/** Made at run time, so that no secret scanner takes a test for a leak. */
export const FAKE_TOKEN = ['ghp', 'Zk3vQ8rT1mXb7LwN5cYd2HsJ9aPf4UeG6oKi'].join('_');
export { HOUSE_RULES, withHouseRules } from './house-rules';
export { misworded } from './wording';
