import { nameOf, type Role, type Session, type SourceFile, type Subject, type Workspace } from '@agentlint/engine';
import { harnessOf, toolboxOf, usesTool, type Tool, type ToolId } from '@agentlint/harness';
import { skillBridge } from '@agentlint/harness/bridges/skills';
import { isInsideSkill } from '@agentlint/harness/layout/excuses';
import { listedIn } from '@agentlint/harness/model/items';
import { kindsFor } from '@agentlint/harness/model/places';
import type { Listed } from '@agentlint/harness/model/types';
import { quote } from '@agentlint/syntax';
import { isToBeShared, type Gap, type Search } from './gap';

/** Each tool, started beside a skills folder, must list its skills. */
export function skillSearches(subjects: readonly Subject[], { workspace }: Session): Search[] {
  const toolbox = toolboxOf(workspace);
  const kinds = new Set<string>(toolbox.tools.flatMap((tool) => kindsFor('skills', tool, toolbox).map(({ id }) => id)));
  const tools = toolbox.tools.filter(({ bridging }) => bridging);
  return subjects.flatMap(({ path, roles }) =>
    roles
      .filter(({ kind }) => kinds.has(kind))
      .flatMap((role) =>
        tools.map(
          (tool): Search =>
            (now) =>
              gapOf(path, role, tool, now),
        ),
      ),
  );
}

function listSkills(key: string, workspace: Workspace): readonly Listed[] {
  const [id, folder] = key.split('\0') as [ToolId, string];
  return harnessOf(toolboxOf(workspace).tool(id), folder, workspace, { facets: ['skills'] }).skills;
}

const wordsOf = ({ text, frontmatter }: SourceFile): string => text.slice(frontmatter.bodyStart).replace(/\s+/g, '');

function gapOf(path: string, role: Role, tool: Tool, session: Session): Gap | undefined {
  const { workspace } = session;
  if (!usesTool(tool.id, role.root, workspace, session.configFor(path).platforms)) return undefined;
  const context = session.contextFor(path, role);
  // Only a skill with a folder of its own can be linked.
  if (!context || /^skills?$/.test(nameOf(context.file.folder)) || context.resolve(isInsideSkill)) return undefined;
  const { file } = context;
  const skillsIn = (one: Workspace): readonly Listed[] => one.shared(listSkills, `${tool.id}\0${role.root}`);
  const isClosedIn = ({ workspace: after }: Session): boolean =>
    skillsIn(after).some((skill) => after.realPath(skill.file) === file.realPath);
  const [skill] = listedIn(file);
  if (!skill || isClosedIn(session) || !isToBeShared(context)) return undefined;
  // A skill inside a Python package is published with it, for its users.
  if (role.root !== '' && workspace.hasFile(role.root, '__init__.py')) return undefined;

  const gap = { source: path, tool, isClosedIn };
  const namesakes = skillsIn(workspace).filter(({ name }) => name === skill.name);
  if (!namesakes[0]) return { ...gap, options: [skillBridge(file, tool, context)] };
  const copies = namesakes.flatMap((one) => workspace.open(one.file, role.kind) ?? []);
  if (copies.some((copy) => wordsOf(copy) === wordsOf(file))) return undefined;
  return {
    ...gap,
    rival: namesakes[0].file,
    options: [{ obstacle: `${quote(namesakes[0].file)} has the same name, and the two differ` }],
  };
}
