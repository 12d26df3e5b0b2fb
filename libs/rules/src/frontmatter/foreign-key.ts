import { renameTo, type Fix, type SourceFile } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { componentOf, componentsWhere } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { findMismatches } from '@agentlint/harness/shape';
import { entriesInForce, entriesOf, entryOf, quote, type Entry } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { unlessGranting } from './edits';
import { whenUnknown } from './fields';
import { agentWith } from '@agentlint/harness/markdown/examples';

export default defineRule({
  id: 'frontmatter/foreign-key',
  severity: 'warning',
  kinds: componentsWhere(({ foreign }) => foreign),
  description: 'Frontmatter uses the key of another tool, or of another sort of file, which is ignored here.',
  source: claudeDocs('sub-agents'),
  fixable: true,
  examples: { wrong: agentWith('allowed-tools: Read, Grep'), right: agentWith('tools: Read, Grep') },
  check({ file, config, report }) {
    const { fields } = headerOf(file);
    const { foreign = {}, noun } = componentOf(file);
    if (!entriesOf(fields).some(({ key }) => Object.hasOwn(foreign, key))) return;
    const rejected = whenUnknown(file).severity === 'error';
    const found = entriesInForce(fields).filter(({ key, value }) => {
      if (!Object.hasOwn(foreign, key) || config.knows('frontmatterKeys', key)) return false;
      // A file that has both keys is shared between tools.
      return (
        rejected || (value.type !== 'null' && !entryOf(fields, foreign[key]?.meant ?? (noun === 'rule' ? 'paths' : '')))
      );
    });
    // A header copied from another tool is one mistake, best shown at the key that has a counterpart.
    const entry = found.find(({ key, value }) => foreign[key]?.meant && value.type !== 'boolean') ?? found[0];
    const { meant, effect, harmlessAs } = (entry && foreign[entry.key]) ?? {};
    if (!entry || !effect) return;
    const isHarmless = entry.value.type === 'boolean' && entry.value.value === harmlessAs;
    report({
      ...entry.keyRange,
      severity: rejected ? 'error' : isHarmless ? 'info' : undefined,
      message: `${toolNameOf(file)} does not read ${quote(entry.key)} in this ${noun}, so ${effect}`,
      help: meant ? `Use ${quote(meant)}.` : 'Remove it.',
      fix: meant && !entryOf(fields, meant) ? rename(file, entry, meant, found.length === 1) : undefined,
    });
  },
});

function rename(file: SourceFile, entry: Entry, meant: string, isAlone: boolean): Fix | undefined {
  const { keys, foreign } = componentOf(file);
  const shape = keys[meant] ?? {};
  if (findMismatches(entry.value, shape).length > 0) return undefined;
  const fix = renameTo(file, entry, meant);
  // Tool names differ between vendors, and a second foreign key may contradict this one.
  const certain = isAlone && (meant !== 'tools' || foreign?.[entry.key]?.sameToolNames);
  return certain ? unlessGranting(fix, `${meant}:`) : { ...fix, only: 'manual' };
}
