import type { RuleInfo } from '@agentlint/engine';
import { defineRule, type HarnessRule } from '@agentlint/harness';
import { BREACH_KINDS, breaches, type Breach } from '../breaches';
import { TEAM_POLICY, underPolicy, withRules } from './examples';

function ruleFor(key: Breach['key'], info: Pick<RuleInfo, 'id' | 'description' | 'examples'>): HarnessRule {
  return defineRule({
    ...info,
    severity: 'error',
    kinds: BREACH_KINDS,
    source: TEAM_POLICY,
    needsGraph: true,
    references: { breaches },
    check({ references, report }) {
      for (const { start, end, message, help } of references.breaches.filter((one) => one.key === key))
        report({ start, end, message, help, wholeFile: true });
    },
  });
}

const CART = { 'apps/cart/project.json': { name: 'cart', tags: ['type:app'] } };
const GUIDED = { tags: ['type:app'], require: ['AGENTS.md'] };

/** One for each thing that a policy asks of a starting folder. */
export const FOLDER_RULES: readonly HarnessRule[] = [
  ruleFor('deny', {
    id: 'policy/not-denied',
    description: "A tool does not deny a call that the policy lists under 'deny'.",
    examples: {
      wrong: withRules({ deny: ['read .env'] }, { ask: ['Read(.env)'] }),
      right: withRules({ deny: ['read .env'] }, { deny: ['Read(.env)'] }),
    },
  }),
  ruleFor('allow', {
    id: 'policy/not-allowed',
    description: "A tool does not allow a call that the policy lists under 'allow'.",
    examples: {
      wrong: withRules({ allow: ['run npm test'] }, { allow: ['Bash(npm run *)'] }),
      right: withRules({ allow: ['run npm test'] }, { allow: ['Bash(npm test)'] }),
    },
  }),
  ruleFor('neverAllow', {
    id: 'policy/allowed',
    description: "A tool allows, or may allow, a call that the policy lists under 'neverAllow'.",
    examples: {
      wrong: withRules({ neverAllow: ['run npm publish'] }, { allow: ['Bash(npm *)'] }),
      right: withRules({ neverAllow: ['run npm publish'] }, { allow: ['Bash(npm run *)'] }),
    },
  }),
  ruleFor('require', {
    id: 'policy/missing-file',
    description: 'A project lacks a file that the policy requires.',
    examples: {
      wrong: underPolicy(GUIDED, CART),
      right: underPolicy(GUIDED, { ...CART, 'apps/cart/AGENTS.md': '# Cart\n\nStore money as integer cents.\n' }),
    },
  }),
];
