import type { Workspace } from '@agentlint/engine';
import { counted, figure, valueAt, type Node } from '@agentlint/syntax';
import { fieldsOf } from '../markdown/header';
import { kindsFor } from '../model/places';
import type { Harness, Listed } from '../model/types';
import type { Tool } from '../tool';
import { toolboxOf } from '../toolbox';

/** How much of a prompt a tool gives to the workspace's skills. */
export interface ListingRoom {
  readonly limit: number;
  readonly unit: 'character' | 'token';
  sizeOf(name: string, description: string): number;
  /** What it does past the limit. It follows "so it". */
  readonly does: string;
  /** A skill past the limit is not even named. */
  readonly dropsNames?: true;
  /** A sentence on how a team makes more room. */
  readonly remedy?: string;
}

/** How a tool tells the model of its skills, when it is started in some folder. */
export interface SkillListing {
  /** The text beside a skill's name. Undefined where the model is not told of the skill. */
  describe(skill: Listed, fields: Node | undefined): string | undefined;
  /** Absent where no limit is known. */
  readonly room?: ListingRoom;
}

export interface ListingCut extends Pick<ListingRoom, 'limit' | 'unit' | 'remedy'> {
  /** Of the whole list, in the limit's unit. */
  readonly size: number;
  readonly message: string;
}

export interface Listing {
  /** Of the names and descriptions in the prompt. */
  readonly bytes: number;
  /** The skills that the model would be told of, given room. */
  readonly skills: readonly Listed[];
  readonly cut?: ListingCut;
}

const MANUAL = 'disable-model-invocation';

/** Whether only a person may start the skill. */
export function isManual(fields: Node | undefined): boolean {
  const flag = valueAt(fields, MANUAL);
  return flag !== undefined && 'value' in flag && String(flag.value) === 'true';
}

/** What a tool's skills and agents add to every prompt. Of namesakes, one counts. */
export function listingOf(
  tool: Tool,
  folder: string,
  { skills, agents = [] }: Pick<Harness, 'skills'> & Partial<Pick<Harness, 'agents'>>,
  workspace: Workspace,
): Listing {
  const [kind] = kindsFor('skills', tool, toolboxOf(workspace));
  const knowsManual = kind?.component?.keys[MANUAL] !== undefined;
  const usual: SkillListing = {
    describe: ({ description = '' }, fields) => (knowsManual && isManual(fields) ? undefined : description),
  };
  const { describe, room } = (skills.length > 0 && tool.skillListing?.(folder, workspace)) || usual;
  const entries = skills.flatMap((skill, index) => {
    const file = skill.name !== skills[index - 1]?.name && kind && workspace.open(skill.file, kind.id, skill.folder);
    const text = file ? describe(skill, fieldsOf(file)) : undefined;
    return text === undefined ? [] : [{ skill, text }];
  });

  let size = 0;
  const shown = entries.map(({ skill: { name }, text }) => {
    size += room?.sizeOf(name, text) ?? 0;
    if (!room || size <= room.limit) return name + text;
    return room.dropsNames ? '' : name;
  });
  const bytes = Buffer.byteLength(
    [...shown, ...agents.map(({ name, description = '' }) => name + description)].join(''),
  );
  const listing = { bytes, skills: entries.map(({ skill }) => skill) };
  if (!room || size <= room.limit) return listing;

  const { limit, unit, does, remedy } = room;
  const message = `the list of ${counted(entries.length, 'skill')} takes ${counted(size, unit)} where ${tool.name} has room for about ${figure(limit)}, so it ${does}`;
  return { ...listing, cut: { size, limit, unit, message, remedy } };
}
