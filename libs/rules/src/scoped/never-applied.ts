import { certainName, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import type { Activation } from '@agentlint/harness/markdown/component';
import { componentOf, componentsWhere } from '@agentlint/harness/markdown/components';
import { headerOf, isBlank } from '@agentlint/harness/markdown/header';
import { isLoose } from '@agentlint/harness/toolbox';
import { entriesOf, quote, rangeOf, stringAt, valueAt } from '@agentlint/syntax';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { vscodeDocs } from '../citations';

const INSTRUCTIONS = '.github/instructions/sql.instructions.md';

export default defineRule({
  id: 'scoped/never-applied',
  severity: 'warning',
  kinds: componentsWhere(({ activation }) => activation),
  description: 'A Copilot, Windsurf, Cline or Kiro rule lacks what its tool needs in order to apply it.',
  source: vscodeDocs('agent-customization/custom-instructions.md'),
  examples: {
    wrong: { files: { [INSTRUCTIONS]: 'Keep changes small.\n' } },
    right: withHeader(INSTRUCTIONS, 'applyTo: "**/*.sql"'),
  },
  check({ file, report }) {
    const { state } = headerOf(file);
    const { activation } = componentOf(file);
    if (!activation || (state !== 'read' && state !== 'absent')) return;
    const problem =
      activation.by === 'mode'
        ? unmetMode(file, activation)
        : activation.by === 'patterns'
          ? noPaths(file, activation.key)
          : unattached(file, activation.key, activation.otherwise);
    if (problem) report(problem);
  },
});

/** Blank, and not merely written under a misspelt or another tool's key, which other rules report. */
function isLeftOut(file: SourceFile, key: string): boolean {
  const { fields } = headerOf(file);
  const { foreign } = componentOf(file);
  const standsIn = (other: string): boolean =>
    other !== key && (foreign?.[other]?.meant ?? certainName(other, [key])) === key;
  return isBlank(fields, key) && !entriesOf(fields).some((entry) => entry.value.type !== 'null' && standsIn(entry.key));
}

function unattached(file: SourceFile, key: string, effect: string): Problem | undefined {
  if (!isLeftOut(file, key) || !isLeftOut(file, 'description')) return undefined;
  if (file.text.startsWith(`${key}:`)) {
    return {
      ...firstLineOf(file),
      message: `no '---' line opens the frontmatter, which leaves the instructions without '${key}', so ${effect}`,
      help: "Put the keys between two '---' lines at the top.",
    };
  }
  // Outside the tool's folder, such a file is read by its path.
  if (isLoose(file)) return undefined;
  return {
    ...firstLineOf(file),
    message: `the instructions have neither '${key}' nor a 'description', so ${effect}`,
    help: `Add frontmatter with the files they are for, such as '${key}: "**/*.ts"', or "**" for all.`,
  };
}

function noPaths(file: SourceFile, key: string): Problem | undefined {
  const paths = valueAt(headerOf(file).fields, key);
  if (paths?.type !== 'list' || paths.items.length > 0) return undefined;
  return {
    ...rangeOf(paths),
    message: `'${key}' is an empty list, so ${toolNameOf(file)} is likely never to apply the rule`,
    help: `List the patterns, or remove '${key}' to apply it always.`,
  };
}

function unmetMode(file: SourceFile, modes: Extract<Activation, { by: 'mode' }>): Problem | undefined {
  const mode = stringAt(headerOf(file).fields, modes.key);
  if (!mode || !Object.hasOwn(modes.needs, mode.value)) return undefined;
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
