import type { SourceFile } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { convertValue } from '@agentlint/harness/checks/conversions';
import { ANY, findMismatches, type MismatchOf } from '@agentlint/harness/shape';
import { nearestName, quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { formatOf, mayGrant, mismatchesOf, moveToTop, reportBadValue } from './view';

export default defineRule({
  id: 'settings/wrong-type',
  severity: 'error',
  kinds: kindsWith('settings'),
  description: 'A setting has a value of the wrong type.',
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': { respectGitignore: 'true' } } },
    right: { files: { '.claude/settings.json': { respectGitignore: true } } },
  },
  check(context) {
    for (const mismatch of mismatchesOf(context.file, 'wrong-type')) {
      const help = helpForKey(context.file, mismatch);
      const fix = convertValue(context.file, mismatch);
      const only = mayGrant(mismatch.path) ? 'manual' : undefined;
      reportBadValue(context, mismatch, help ? { help } : { fix: fix && { ...fix, only } });
    }
  },
});

/** Where the value is right, and its key is misplaced or misspelt. */
function helpForKey(file: SourceFile, { node, unlisted }: MismatchOf<'wrong-type'>): string | undefined {
  if (!unlisted?.known.length) return undefined;
  const top = formatOf(file).shape.map?.keys ?? {};
  const isTopLevel = Object.hasOwn(top, unlisted.key) && findMismatches(node, top[unlisted.key] ?? ANY).length === 0;
  if (isTopLevel) return moveToTop(file);
  const nearest = nearestName(unlisted.key, unlisted.known);
  return nearest && `Did you mean ${quote(nearest)}?`;
}
