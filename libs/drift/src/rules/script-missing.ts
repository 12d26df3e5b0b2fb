import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { staleScripts } from '../scripts';
import { pointAt, REPOSITORY } from './suggestion';

const PACKAGE = { 'package.json': { scripts: { 'type-check': 'tsc' } } };

export default defineRule({
  id: 'drift/script-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A command runs a script that package.json does not define.',
  source: REPOSITORY,
  references: { staleScripts },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nRun `npm run typecheck`.\n', ...PACKAGE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nRun `npm run type-check`.\n', ...PACKAGE } },
  },
  check({ file, references, report }) {
    for (const stale of references.staleScripts) {
      if (stale.missing !== 'script') continue;
      const lacks = stale.manifest === undefined ? 'no package has a script' : `${stale.manifest} has no script`;
      const otherwise =
        stale.definedIn === undefined
          ? 'Name a script that exists, or add this one.'
          : `It is in ${stale.definedIn}. Say in which package to run it.`;
      const pointer = pointAt(
        stale.definedIn === undefined ? stale : { ...stale, nearest: undefined },
        file,
        otherwise,
      );
      report({ ...pointer, message: `${lacks} ${quote(stale.name)}, so ${stale.manager} cannot run it` });
    }
  },
});
