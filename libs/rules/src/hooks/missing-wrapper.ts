import { defineRule, kindsWhere, outcomeOf, toolNameOf } from '@agentlint/harness';
import { CHECK, inPlugin } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { entryOf } from '@agentlint/syntax';
import { renameStandIn, standInFor } from '@agentlint/harness/checks/fields';
import { openingOf } from '@agentlint/harness/checks/mismatches';
import { wrapObject } from '@agentlint/harness/checks/json-edits';
import { claudeDocs } from '../citations';
import { invalidTableOutcome, isGuard } from './consequence';

const TOP_LEVEL_KEYS = ['hooks', 'modules', 'description', 'version', '$schema'];

export default defineRule({
  id: 'hooks/missing-wrapper',
  severity: 'error',
  kinds: kindsWhere(({ hooks }) => hooks?.ownFile !== undefined),
  description: "A hooks file does not keep its events under a top-level 'hooks' key.",
  source: claudeDocs('plugins-reference'),
  fixable: true,
  examples: { wrong: inPlugin(CHECK, { 'hooks/hooks.json': { Stop: [{ hooks: [CHECK] }] } }), right: inPlugin(CHECK) },
  check({ file, report }) {
    const { data } = file;
    if (data?.type !== 'map') return;
    const tool = toolNameOf(file);
    const { events, ownFile: { alternatives = [], mayBeEmpty, shape, sample } = {} } = hooksOf(file).dialect;
    const strays = data.entries.filter(({ key }) => events.has(key));
    if (entryOf(data, 'hooks') || alternatives.some((key) => entryOf(data, key))) {
      for (const { key, keyRange } of strays) {
        const guardOutcome = isGuard(file, key) ? outcomeOf(file, 'invalid-guard-hook', 'hook') : undefined;
        const outcome = shape && !shape.others ? invalidTableOutcome(file, false) : guardOutcome;
        const effect = outcome ? `so ${outcome.effect}` : `where ${tool} does not look for events`;
        const message = `'${key}' stands outside 'hooks', ${effect}`;
        report({ ...keyRange, message, help: "Move it into 'hooks'.", severity: outcome?.severity ?? 'warning' });
      }
      return;
    }
    if (mayBeEmpty && data.entries.every(({ key }) => shape?.keys?.[key])) return;
    const standIn = standInFor('hooks', data, TOP_LEVEL_KEYS, []);
    const onlyEvents = !sample && strays.length > 0 && strays.length === data.entries.length;
    report({
      ...((standIn ?? strays[0])?.keyRange ?? openingOf(data)),
      message: `the file has no top-level '${shape?.required?.[0] ?? 'hooks'}', so ${tool} loads no hook from it`,
      help: sample ? `Write ${sample}.` : 'Put the events under it: { "hooks": { … } }.',
      severity: invalidTableOutcome(file, false).severity,
      fix: standIn ? renameStandIn(file, data, standIn, 'hooks') : onlyEvents ? wrapObject(file, data, 'hooks') : [],
    });
  },
});
