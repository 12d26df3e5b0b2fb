import { defineRule, kindsWith } from '@agentlint/harness';
import { withCommand } from '@agentlint/harness/hooks/examples';
import { quote } from '@agentlint/syntax';
import { staleHookScripts } from '../hook-scripts';
import { REPOSITORY } from './suggestion';

const PACKAGE = { 'package.json': { scripts: { 'type-check': 'tsc' } } };

export default defineRule({
  id: 'hooks/package-script-missing',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: 'A hook runs a script that package.json does not define.',
  source: REPOSITORY,
  references: { staleHookScripts },
  examples: { wrong: withCommand('npm run typecheck', PACKAGE), right: withCommand('npm run type-check', PACKAGE) },
  check({ references, report }) {
    for (const { range, manifest, name, manager, nearest, definedIn } of references.staleHookScripts) {
      const otherwise = nearest ? `Did you mean ${quote(nearest)}?` : 'Name a script that exists, or add this one.';
      report({
        ...range,
        message: `${manifest} has no script ${quote(name)}, so ${manager} fails each time the hook runs`,
        help: definedIn ? `It is in ${definedIn}. Say in which package to run it.` : otherwise,
      });
    }
  },
});
