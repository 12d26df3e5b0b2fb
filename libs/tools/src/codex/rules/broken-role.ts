import { relativePath, resolvePath, type Problem, type Reference, type ReferenceContext } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { settingsAt } from '@agentlint/harness/context/reading';
import { ELSEWHERE } from '@agentlint/harness/settings/paths';
import { entriesOf, nearestName, quote, rangeOf, type Node } from '@agentlint/syntax';
import { AGENT_DOCS } from '../agents/files';
import { rolesIn, type Role } from '../agents/roles';

const DROPS = 'so Codex does not load the agent';

/** A misspelt key has a finding of its own. */
const describes = (node: Node | undefined): boolean =>
  entriesOf(node).some(({ key }) => key === 'description' || nearestName(key, ['description']));

function problemWith(
  { key, keyRange, value, file: named }: Role,
  { file, workspace }: ReferenceContext,
): Problem | undefined {
  if (named && ELSEWHERE.test(named.value)) return undefined;
  if (named) {
    const path = resolvePath(file.folder, named.value);
    const status = workspace.status(path);
    if (status === 'missing' || status === 'folder') {
      const fromRoot = resolvePath(file.root, named.value);
      const nearest = workspace.isFile(fromRoot) ? fromRoot : workspace.nearest(path);
      return {
        ...rangeOf(named),
        message: `${quote(named.value)} is no file, seen from .codex/, ${DROPS}`,
        help: nearest
          ? `Did you mean ${quote(relativePath(file.folder, nearest))}?`
          : 'Add the file, or correct the path.',
      };
    }
    if (describes(value) || status !== 'file') return undefined;
    const own = settingsAt(path, 'codex-role', workspace);
    if (!own || describes(own)) return undefined;
  }
  if (describes(value)) return undefined;
  return {
    ...keyRange,
    // A config further up may describe it.
    severity: 'warning',
    message: `the role ${quote(key)} has no 'description', ${DROPS}`,
    help: "Add a 'description' that says when to use it.",
  };
}

const problems: Reference<Problem[]> = (context) =>
  context.config.shipped ? [] : rolesIn(context.file.data).flatMap((role) => problemWith(role, context) ?? []);

const tree = (path: string) => ({
  files: {
    '.codex/config.toml': `[agents.reviewer]\ndescription = "Reviews a change"\nconfig_file = "${path}"\n`,
    '.codex/roles/reviewer.toml': 'developer_instructions = "List each logic error."\n',
  },
});

export default defineRule({
  id: 'codex/broken-role',
  severity: 'error',
  kinds: ['codex-config'],
  description: "A role under [agents] names a 'config_file' that does not exist, or has no description.",
  source: AGENT_DOCS,
  references: { problems },
  examples: { wrong: tree('.codex/roles/reviewer.toml'), right: tree('roles/reviewer.toml') },
  check({ references, report }) {
    for (const problem of references.problems) report(problem);
  },
});
