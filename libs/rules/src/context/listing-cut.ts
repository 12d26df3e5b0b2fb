import { parentOf, type Reference, type Workspace } from '@agentlint/engine';
import { defineRule, harnessOf, kindsWhere, toolboxOf, usesTool, type ToolId } from '@agentlint/harness';
import { listingOf, type ListingCut } from '@agentlint/harness/context/skill-listing';
import { claudeDocs } from '../citations';
import { withListingRoom } from './examples';

/** So few skills are not what fills a list, and a package with no more does not depend on the skills above it. */
const FEW = 4;

interface Cut extends ListingCut {
  readonly tool: ToolId;
  /** The real path of the skill that it is reported on. */
  readonly on: string;
}

function holdsMany(skills: string, workspace: Workspace): boolean {
  return workspace.allMatches(skills, ['*/SKILL.md']).length > FEW;
}

const isAmongMany = (skill: string, workspace: Workspace): boolean =>
  workspace.shared(holdsMany, parentOf(parentOf(skill)));

/** Each is on the folder's longest description. A list that is cut already in the folder above is reported there. */
function cutsIn(folder: string, workspace: Workspace): Cut[] {
  return toolboxOf(workspace).tools.flatMap((tool) => {
    if (!tool.skillListing) return [];
    const harness = harnessOf(tool, folder, workspace, { facets: ['skills'] });
    const { cut, skills } = listingOf(tool, folder, harness, workspace);
    if (!cut) return [];
    const inherited = harness.skills.filter((skill) => skill.folder !== folder);
    if (inherited[0] && listingOf(tool, parentOf(folder), { skills: inherited }, workspace).cut) return [];
    const [longest] = skills
      .filter((skill) => skill.folder === folder && isAmongMany(skill.file, workspace))
      .sort((a, b) => (b.description?.length ?? 0) - (a.description?.length ?? 0));
    return longest ? { ...cut, tool: tool.id, on: workspace.realPath(longest.file) } : [];
  });
}

const cuts: Reference<Cut[]> = ({ file, workspace, config }) =>
  isAmongMany(file.path, workspace)
    ? workspace
        .shared(cutsIn, file.root)
        .filter(({ on, tool }) => on === file.realPath && usesTool(tool, file.root, workspace, config.platforms))
    : [];

export default defineRule({
  id: 'context/listing-cut',
  severity: 'warning',
  kinds: kindsWhere(({ role, scope, precedence }) => role === 'skill' && !scope && precedence !== 'loose'),
  description: "A folder's skills do not fit in the list that a tool in use gives the model.",
  source: claudeDocs('skills'),
  references: { cuts },
  examples: { wrong: withListingRoom(40), right: withListingRoom(400) },
  check({ file, references, report }) {
    for (const { message, remedy = '' } of references.cuts) {
      report({
        ...file.lines.rangeOfLine(1),
        wholeFile: true,
        message,
        help: `Remove or shorten skills, or move some to the packages that need them. ${remedy}`.trim(),
      });
    }
  },
});
