import { certainName, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { componentOf } from '@agentlint/harness/markdown/components';
import { COPILOT_RULE } from '@agentlint/harness/markdown/copilot';
import { headerOf, isBlank } from '@agentlint/harness/markdown/header';
import { MODES } from '@agentlint/harness/markdown/others';
import { entriesOf, quote, rangeOf, stringAt, valueAt } from '@agentlint/syntax';
import { withHeader } from '../frontmatter/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const INSTRUCTIONS = '.github/instructions/sql.instructions.md';

export default defineRule({
  id: 'scoped/never-applied',
  severity: 'warning',
  kinds: ['copilot-rule', 'cline-rule', ...Object.keys(MODES)],
  description: 'A Copilot, Windsurf, Cline or Kiro rule lacks what its tool needs in order to apply it.',
  source: COPILOT_RULE.source,
  examples: {
    wrong: { files: { [INSTRUCTIONS]: 'Keep changes small.\n' } },
    right: withHeader(INSTRUCTIONS, 'applyTo: "**/*.sql"'),
  },
  check({ file, report }) {
    const { state } = headerOf(file);
    if (state !== 'read' && state !== 'absent') return;
    const problem =
      file.kind === 'copilot-rule' ? unattached(file) : file.kind === 'cline-rule' ? noPaths(file) : unmetMode(file);
    if (problem) report(problem);
  },
});

/** Blank, and not merely written under a misspelt or another tool's key, which other rules report. */
function isLeftOut(file: SourceFile, key: string): boolean {
  const { fields } = headerOf(file);
  const { foreign } = componentOf(file.kind);
  const standsIn = (other: string): boolean =>
    other !== key && (foreign?.[other]?.meant ?? certainName(other, [key])) === key;
  return isBlank(fields, key) && !entriesOf(fields).some((entry) => entry.value.type !== 'null' && standsIn(entry.key));
}

function unattached(file: SourceFile): Problem | undefined {
  if (!isLeftOut(file, 'applyTo') || !isLeftOut(file, 'description')) return undefined;
  return {
    ...firstLineOf(file),
    message: "the instructions have neither 'applyTo' nor a 'description', so Copilot never attaches them on its own",
    help: `Add frontmatter with the files they are for, such as 'applyTo: "**/*.ts"', or "**" for all.`,
  };
}

function noPaths(file: SourceFile): Problem | undefined {
  const paths = valueAt(headerOf(file).fields, 'paths');
  if (paths?.type !== 'list' || paths.items.length > 0) return undefined;
  return {
    ...rangeOf(paths),
    message: "'paths' is an empty list, so Cline is likely never to apply the rule",
    help: "List the patterns, or remove 'paths' to apply it always.",
  };
}

function unmetMode(file: SourceFile): Problem | undefined {
  const modes = MODES[file.kind];
  const mode = modes && stringAt(headerOf(file).fields, modes.key);
  if (!modes || !mode || !Object.hasOwn(modes.needs, mode.value)) return undefined;
  const absent = modes.needs[mode.value]
    ?.filter((key) => isLeftOut(file, key))
    .map(quote)
    .join(' and ');
  if (!absent) return undefined;
  return {
    ...rangeOf(mode),
    message: `'${modes.key}: ${mode.value}' needs ${absent}, so ${toolNameOf(file)} cannot tell when to apply the rule`,
    help: `Add ${absent}, or choose another '${modes.key}'.`,
  };
}
