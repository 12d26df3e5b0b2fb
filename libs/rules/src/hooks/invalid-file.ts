import { defineRule, kindsWhere } from '@agentlint/harness';
import { problemOf, withoutEchoes } from '@agentlint/harness/checks/mismatches';
import { CHECK } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { findMismatches } from '@agentlint/harness/shape';
import { entryOf, rangeOf, valueAt } from '@agentlint/syntax';
import { codexDocs } from '../citations';
import { invalidTableOutcome } from './consequence';

const hooks = { Stop: [{ hooks: [CHECK] }] };

export default defineRule({
  id: 'hooks/invalid-file',
  severity: 'error',
  kinds: kindsWhere((kind) => kind.hooks?.ownFile?.shape !== undefined),
  description: 'A hooks file has a key or a version, outside its handlers, that the tool rejects.',
  source: codexDocs('hooks'),
  fixable: true,
  examples: {
    wrong: { files: { '.codex/hooks.json': { version: 1, hooks } } },
    right: { files: { '.codex/hooks.json': { description: 'Checks', hooks } } },
  },
  check(context) {
    const { file, report } = context;
    const { events, ownFile: { shape, version, alternatives = [] } = {} } = hooksOf(file).dialect;
    // Without its wrapper, that is the mistake.
    if (!['hooks', ...alternatives].some((key) => entryOf(file.data, key))) return;
    const { effect, severity } = invalidTableOutcome(file, false);
    for (const mismatch of withoutEchoes(findMismatches(file.data, { map: shape }))) {
      if (mismatch.type === 'unknown-key' && events.has(mismatch.entry.key)) continue;
      const problem = problemOf(context, mismatch, { effect, noun: 'key of a hooks file', list: 'hookFields' });
      if (problem) report({ ...problem, severity });
    }
    const written = valueAt(file.data, 'version');
    if (version === undefined || !written || ('value' in written && written.value === version)) return;
    const wanted = JSON.stringify(version);
    const message = `'version' must be ${wanted}, so ${effect}`;
    report({ ...rangeOf(written), message, help: `Write "version": ${wanted}.`, severity });
  },
});
