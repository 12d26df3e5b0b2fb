import { defineRule, kindsWith, toolNameOf } from '@agentlint/harness';
import { FIELD_COUNTERPARTS } from '@agentlint/harness/hooks/dialects';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf, versionLacking } from '@agentlint/harness/hooks/view';
import type { MapShape } from '@agentlint/harness/shape';
import { quote, type MapNode } from '@agentlint/syntax';
import { unknownField } from '@agentlint/harness/checks/fields';
import { claudeDocs } from '../citations';
import { standInOf } from './missing-field';

/** JSON has no comments, so people label their hooks with keys that they know to be ignored. */
const LABEL = /^(?:description|name|id|note|\$?comment)$|^(?:_|\/\/)/;

export default defineRule({
  id: 'hooks/unknown-field',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: 'A hook group or handler has a field that the tool does not read there.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHandler({ ...CHECK, timout: 30 }), right: withHandler({ ...CHECK, timeout: 30 }) },
  check(context) {
    const { file, report } = context;
    const { dialect, groups, handlers } = hooksOf(file);

    /** `other` is the level above or below, where the field may belong. */
    function checkFields(map: MapNode, shape: MapShape | undefined, level: string, other?: MapShape): void {
      const keys = shape?.keys;
      if (!keys || shape.others) return;
      const standIns = shape.required?.map((key) => standInOf(key, map, shape));
      for (const entry of map.entries) {
        const version = Object.hasOwn(keys, entry.key) && versionLacking(file, entry.key);
        if (version) {
          const message = `version ${version} has no field ${quote(entry.key)}, so ${toolNameOf(file)} runs the hook as if it were not there`;
          report({ ...entry.keyRange, message, help: `Do without it, or use a newer ${toolNameOf(file)}.` });
        }
        if (Object.hasOwn(keys, entry.key) || LABEL.test(entry.key) || standIns?.includes(entry)) continue;
        const known = Object.keys(keys);
        const problem = unknownField(
          context,
          { type: 'unknown-key', path: '', entry, map, known },
          { effect: `${toolNameOf(file)} ignores it`, noun: `field of a ${level}`, list: 'hookFields' },
          FIELD_COUNTERPARTS,
        );
        if (!problem) continue;
        if (Object.hasOwn(other?.keys ?? {}, entry.key)) {
          const help = `Move it to the ${other === dialect.group ? 'group around this handler' : 'handler'}.`;
          report({ ...problem, help, fix: [] });
        } else report(problem);
      }
    }

    for (const { node, isHandler } of groups) {
      if (!isHandler) checkFields(node, dialect.group, 'hook group', dialect.handlers.get('command'));
    }
    for (const { node, type = '' } of handlers) {
      checkFields(node, dialect.handlers.get(type), `${type} hook`, dialect.group);
    }
  },
});
