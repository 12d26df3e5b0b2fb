import { childOf, globBase, nameOf, type ReferenceContext, type SourceFile } from '@agentlint/engine';
import { quote, toValue, valueAt } from '@agentlint/syntax';
import { kindsFor, spelledOut } from '../model/places';
import type { Tool } from '../tool';
import { kindOf, type HarnessKind } from '../toolbox';
import { linkBridge, type Bridge, type Obstacle } from './bridge';

const MANUAL_FIELD = 'disable-model-invocation';

/** A link to the skill's folder: in the folder that the tools share if this one reads it, and otherwise in its own. */
export function skillBridge(
  skill: SourceFile,
  tool: Tool,
  { workspace, config }: Pick<ReferenceContext, 'workspace' | 'config'>,
): Bridge | Obstacle {
  const { toolbox } = kindOf(skill);
  const kinds = kindsFor('skills', tool, toolbox);
  const kind = kinds.find((one) => !one.tool) ?? kinds[0];
  const [pattern] = kind?.patterns.flatMap(spelledOut) ?? [];
  if (!kind || pattern === undefined) return { obstacle: 'it has no skills' };
  if (kinds.includes(kindOf(skill)))
    return { obstacle: 'it looks there, but does not take this file for a skill, so mend its findings' };

  const reads = (reader: Tool, one: HarnessKind): boolean => kindsFor('skills', reader, toolbox).includes(one);
  const newReaders = toolbox.tools.filter((reader) => reads(reader, kind) && !reads(reader, kindOf(skill)));
  const [grant] = [...newReaders, tool].flatMap((reader) => grantIn(skill, reader) ?? []);
  if (grant) return { obstacle: `${grant}, and a bridge grants nothing` };
  return linkBridge(
    childOf(skill.root, childOf(globBase(pattern), nameOf(skill.folder))),
    skill.folder,
    workspace,
    config,
  );
}

function grantIn(skill: SourceFile, { name, bridging }: Tool): string | undefined {
  // Each tool parses the header in its own way, so a line that any might take for the field counts.
  const header = skill.text.slice(0, skill.frontmatter.bodyStart);
  const field = bridging?.grantingFields?.find((key) => new RegExp(`^\\s*["']?${key}["']?\\s*:`, 'm').test(header));
  if (field) return `${name} would obey its ${quote(field)}`;
  if (bridging?.inlineCommand?.test(skill.text)) return `${name} would run the commands in its text`;
  const manual = valueAt(skill.data, MANUAL_FIELD);
  return bridging && !bridging.keepsManualSkills && manual && String(toValue(manual)) === 'true'
    ? `${name} would start it in spite of ${quote(MANUAL_FIELD)}`
    : undefined;
}
