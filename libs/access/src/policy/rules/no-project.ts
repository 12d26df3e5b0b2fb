import { defineRule } from '@agentlint/harness';
import { POLICY_CONFIG } from '../kinds';
import { unmatched } from '../unmatched';
import { TEAM_POLICY, underPolicy } from './examples';

const files = { 'apps/cart/project.json': { name: 'cart', tags: ['type:app'] } };

export default defineRule({
  id: 'policy/no-project',
  severity: 'error',
  kinds: ({ id }) => id === POLICY_CONFIG,
  description: 'A tag or folder of the policy matches no project.',
  source: TEAM_POLICY,
  needsGraph: true,
  references: { unmatched },
  examples: {
    wrong: underPolicy({ tags: ['application'], pinned: true }, files),
    right: underPolicy({ tags: ['type:app'], pinned: true }, files),
  },
  check: ({ references, report }) => references.unmatched.forEach((problem) => report(problem)),
});
