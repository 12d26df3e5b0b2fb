import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { quote, rangeOf } from '@agentlint/syntax';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { faultOfName, nameIn } from './name';
import { findFault, type FoundFault } from './objections';

const refused = findFault(
  'refused-name',
  () => true,
  (file, reader) => reader?.refusedNames?.pattern.test(nameIn(file)?.value ?? ''),
);

/** `why` is given where a tool has demands of its own. */
const found: Reference<(FoundFault & { readonly why?: string }) | undefined> = (context) => {
  const fault = faultOfName(context.file);
  // Every tool takes a name of these characters.
  if (!fault && !/[^a-z\d-]/.test(nameIn(context.file)?.value ?? '')) return undefined;
  const byFormat = fault && findFault(fault, () => true)(context);
  const objection = byFormat?.objection?.severity === 'error' ? undefined : refused(context)?.objection;
  return objection ? { objection, why: objection.kind.component?.refusedNames?.why } : byFormat;
};

export default defineRule({
  id: 'skills/invalid-name',
  severity: 'warning',
  kinds: SKILL_KINDS,
  description:
    "A skill's name breaks the Agent Skills format. An error where a tool in use skips it, an info where none minds.",
  source: AGENT_SKILLS_SPECIFICATION,
  references: { found },
  examples: {
    wrong: withHeader('.github/skills/ship/SKILL.md', 'name: team/ship\ndescription: Ships a release'),
    right: withHeader('.github/skills/ship/SKILL.md', SKILL_HEADER),
  },
  check({ file, references, report }) {
    const name = nameIn(file);
    if (!name || !references.found) return;
    const { objection, why } = references.found;
    const fault =
      faultOfName(file) === 'name-length' ? 'is over 64 characters long' : 'is not lowercase words joined by hyphens';
    report({
      ...rangeOf(name),
      severity: objection?.severity ?? 'info',
      message: `the skill's name ${quote(name.value)} ${why ?? fault}, so ${objection?.effect ?? 'stricter tools may skip it'}`,
      help: "Use at most 64 of the letters a to z, digits and single hyphens, as in the folder's name.",
    });
  },
});
