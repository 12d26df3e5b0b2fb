import { parentOf, type Reference, type SourceFile, type Workspace } from '@agentlint/engine';
import { isLoose } from '@agentlint/harness/toolbox';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { headerOf } from '@agentlint/harness/markdown/header';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { findFault, type FoundFault } from './objections';
import { unseenCause } from '@agentlint/harness/checks/unseen-cause';

const HEADER_FILES = ['{SKILL,skill,meta,metadata}*.{json,yaml,yml,toml}'];

const FEWEST_ALIKE = 3;

/** A collection in which no skill has a header is read by a program of its own. */
function isOwnFormat(folder: string, workspace: Workspace): boolean {
  const all = workspace.allMatches(folder, ['*/SKILL.md']);
  return all.length >= FEWEST_ALIKE && all.every((path) => !workspace.read(path)?.startsWith('---'));
}

const hasNone = (file: SourceFile): boolean => headerOf(file).state === 'absent';
const FAULTS = (['no-description', 'no-name', 'no-header'] as const).map((fault) => findFault(fault, hasNone));
const found: Reference<FoundFault> = (context) => {
  const { file, workspace } = context;
  if (!hasNone(file)) return undefined;
  // Beside such a file it is a generator's source, which gets its header when it is built.
  if (isLoose(file) && workspace.firstMatch(file.folder, HEADER_FILES) !== undefined) return undefined;
  if (isLoose(file) && workspace.shared(isOwnFormat, parentOf(file.folder))) return undefined;
  const all = FAULTS.map((find) => find(context));
  return all.find((one) => one?.objection?.severity === 'error') ?? all[0];
};

export default defineRule({
  id: 'skills/missing-frontmatter',
  severity: 'warning',
  strict: 'error',
  kinds: SKILL_KINDS,
  description: "A SKILL.md has no frontmatter. An error where that folder's tool then skips the skill.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { found },
  examples: { wrong: { files: { [SKILL]: 'Keep changes small.\n' } }, right: withHeader(SKILL, SKILL_HEADER) },
  check({ file, references, report }) {
    if (!references.found) return;
    const { objection } = references.found;
    const effect = objection?.effect ?? 'the model cannot tell when to use it, and most tools skip it';
    report({
      ...firstLineOf(file),
      severity: objection?.severity === 'error' ? 'error' : undefined,
      message: `the skill has no frontmatter with a 'name' and a 'description', so ${effect}`,
      help: unseenCause(file.text, 0) ?? "Start the file with both fields between '---' lines.",
    });
  },
});
