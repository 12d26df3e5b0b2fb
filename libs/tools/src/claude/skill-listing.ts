import { childOf, nameOf, parentOf, type Workspace } from '@agentlint/engine';
import { byVersion, current } from '@agentlint/harness';
import { settingsAt } from '@agentlint/harness/context/reading';
import { isManual, type ListingRoom, type SkillListing } from '@agentlint/harness/context/skill-listing';
import { stringAt, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { claudeDocs } from './sources';

/** The default model's window of a million tokens, at three characters each. Models with less cut sooner. */
const WINDOW_CHARACTERS = 3_000_000;
const DEFAULT_FRACTION = 0.01;
/** Its bundled skills come out of the same budget. */
const BUNDLED_CHARACTERS = 6400;
const LONGEST_DESCRIPTION = 1536;

const IS_ROOM_KNOWN = byVersion(
  claudeDocs('skills'),
  { value: false, until: '2.1.112' },
  { value: true, since: '2.1.358' },
);

function positiveAt(settings: Node | undefined, ...path: string[]): number | undefined {
  const node = valueAt(settings, ...path);
  const value = node && 'value' in node ? Number(node.value) : NaN;
  return value > 0 ? value : undefined;
}

function roomOf(settings: Node | undefined): ListingRoom {
  const budget =
    positiveAt(settings, 'env', 'SLASH_COMMAND_TOOL_CHAR_BUDGET') ??
    WINDOW_CHARACTERS * (positiveAt(settings, 'skillListingBudgetFraction') ?? DEFAULT_FRACTION);
  return {
    limit: Math.max(0, Math.round(budget) - BUNDLED_CHARACTERS),
    unit: 'character',
    sizeOf: (name, description) => `- ${name}${description && `: ${description}`}\n`.length,
    does: 'gives the model only the names of some',
    remedy: "'skillListingBudgetFraction' in .claude/settings.json makes more room.",
  };
}

export function claudeSkillListing(folder: string, workspace: Workspace): SkillListing {
  const settings = settingsAt(childOf(folder, '.claude/settings.json'), 'claude-settings', workspace);
  const longest = positiveAt(settings, 'skillListingMaxDescChars') ?? LONGEST_DESCRIPTION;
  return {
    describe({ file, description }, fields) {
      const override = stringAt(settings, 'skillOverrides', nameOf(parentOf(file)))?.value;
      // One with `paths` is listed only once such a file is touched.
      const isScoped = stringsOf(valueAt(fields, 'paths')).length > 0;
      if (isManual(fields) || isScoped || override === 'off' || override === 'user-invocable-only') return undefined;
      const parts = override === 'name-only' ? [] : [description?.trim(), stringAt(fields, 'when_to_use')?.value];
      return parts.filter(Boolean).join(' - ').slice(0, longest);
    },
    room: current(IS_ROOM_KNOWN, workspace.toolVersionsIn(folder).claude) ? roomOf(settings) : undefined,
  };
}
