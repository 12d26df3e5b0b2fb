import type { ReferenceContext, Severity, SourceFile } from '@agentlint/engine';
import { describe, type Fault } from '../fact';
import { usesTool } from '../in-use';
import { otherReadersOf } from '../readers';
import type { Tool, ToolFile } from '../tool';
import { kindOf } from '../toolbox';
import { headerCostIn } from './components';

/** Those of the Agent Skills format, in characters. */
export const SKILL_LIMITS = { name: 64, description: 1024 };

export interface SkillReader {
  readonly tool: Tool;
  /** Its own kind of skill, which says how it reads any skill. */
  readonly kind: ToolFile;
}

/** The tools that read a skill outside their own folder. Those whose parser is known come first. */
export function otherSkillReaders(file: SourceFile): SkillReader[] {
  const readers = otherReadersOf(kindOf(file)).flatMap((tool) => {
    const kind = tool.files.find(({ role }) => role === 'skill');
    return kind ? [{ tool, kind }] : [];
  });
  const rank = ({ kind }: SkillReader): number => (kind.component?.parserKnown ? 0 : 1);
  return readers.sort((a, b) => rank(a) - rank(b));
}

/** In a folder that all tools share, that one of them may mind a name is no reason to rename a skill. */
const NAME_FAULTS: readonly Fault[] = ['name-mismatch', 'name-characters', 'name-style'];

export interface Objection {
  readonly severity: Severity;
  /** Ends the message, after "so". */
  readonly effect: string;
  /** The objecting tool's own kind of skill. */
  readonly kind: ToolFile;
}

/**
 * The tool in use that minds a skill's fault the most. A guest in another tool's folder counts one step less. `affects`
 * picks the readers that see the fault, where not all do.
 */
export function objectionTo(
  fault: Fault,
  { file, workspace, config }: ReferenceContext,
  affects: (kind: ToolFile) => unknown = () => true,
): Objection | undefined {
  const own = kindOf(file);
  const others = otherSkillReaders(file);
  const [owners, guests] = own.tool ? [[{ tool: own.tool, kind: own }], others] : [others, []];
  const steps = [
    [owners, 'error', 'error'],
    [owners, 'warning', own.tool || !NAME_FAULTS.includes(fault) ? 'warning' : 'info'],
    [guests, 'error', 'warning'],
    [guests, 'warning', 'info'],
  ] as const;
  for (const [readers, gravity, severity] of steps) {
    for (const { tool, kind } of readers) {
      const cost = headerCostIn(kind, fault, file.toolVersions[tool.id]);
      const outcome = cost && describe(cost, tool.name, 'skill');
      if (outcome?.severity !== gravity || !affects(kind)) continue;
      if (tool === own.tool || usesTool(tool.id, file.root, workspace, config.platforms)) {
        return { severity, effect: outcome.effect, kind };
      }
    }
  }
  return undefined;
}
