import { certainName, renameKey } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { ANNOTATION_KEYS, COMPONENT_KINDS, componentOf } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { findMismatches } from '@agentlint/harness/shape';
import { entriesInForce, nearestName, quote, sameSpelling } from '@agentlint/syntax';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { claudeDocs } from '../citations';
import { unlessGranting } from './edits';
import { whenUnknown } from './fields';
import { agentWith } from '@agentlint/harness/markdown/examples';
import { misspeltAs } from './missing-keys';

/** A key by which a rule's author means to say where or when it applies. */
const SCOPES = /appl|glob|path|file|pattern|match|scope|trigger|inclu|when/i;

/** Flags that are often spelt out with the value that they have anyway. */
const DEFAULTS: Readonly<Record<string, boolean>> = { 'user-invocable': true, 'disable-model-invocation': false };

export default defineRule({
  id: 'frontmatter/unknown-key',
  severity: 'warning',
  kinds: COMPONENT_KINDS,
  description:
    "Frontmatter has a key that the file's tool does not know. Notes such as 'version' and 'author' are left alone, and a key that misspells no setting is an info.",
  source: claudeDocs('sub-agents'),
  fixable: true,
  examples: { wrong: agentWith('modle: sonnet'), right: agentWith('model: sonnet') },
  check({ file, config, report }) {
    const { fields } = headerOf(file);
    if (!fields) return;
    const { keys, foreign = {}, otherKeys, expects = [], noun } = componentOf(file);
    const unknown = entriesInForce(fields).filter(
      ({ key }) => !Object.hasOwn(keys, key) && !Object.hasOwn(foreign, key),
    );
    if (unknown.length === 0) return;
    const known = Object.keys(keys);
    const reportedAsMissing = expects.map((key) => misspeltAs(file, key));
    const { severity, effect } = whenUnknown(file);
    const rejected = severity === 'error';
    for (const entry of unknown) {
      const { key } = entry;
      if (reportedAsMissing.includes(entry) || config.knows('frontmatterKeys', key)) continue;
      if (!rejected && (ANNOTATION_KEYS.has(key) || key.startsWith('x-'))) continue;
      if (otherKeys === 'open' && !certainName(key, known)) continue;
      const nearest = nearestName(key, known);
      const couldBeNearest =
        nearest !== undefined &&
        (sameSpelling(key, known) !== undefined ||
          findMismatches(entry.value, keys[nearest] ?? {}).every(({ type }) => type !== 'wrong-type'));
      const fix = couldBeNearest ? renameKey(file, fields, entry, known) : undefined;
      const meant = couldBeNearest ? certainName(key, known) : undefined;
      const isDefault = entry.value.type === 'boolean' && entry.value.value === DEFAULTS[meant ?? key];
      const isMeantForTool = !isDefault && (meant !== undefined || (noun === 'rule' && SCOPES.test(key)));
      report({
        ...entry.keyRange,
        severity: rejected ? 'error' : isMeantForTool ? 'warning' : 'info',
        message: `${quote(key)} is not a known ${noun} key, so ${effect}`,
        help: helpFor(couldBeNearest ? nearest : undefined, known, 'frontmatterKeys'),
        fix: fix && unlessGranting(fix, `${certainName(key, known) ?? nearest}:`),
      });
    }
  },
});
