import { nameOf } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { SKILL_KINDS } from '@agentlint/harness/markdown/components';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { setField } from '../frontmatter/edits';
import { SKILL, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { lacking, lacks } from '../frontmatter/missing-keys';
import { findFault } from './objections';

/** A sample that is in no tool's folder is input for the project's own code. */
const SAMPLE = /^(?:[^./][^/]*\/)*(?:examples?|samples?)(?:\/[^./][^/]*)+$/;

export default defineRule({
  id: 'skills/missing-name',
  severity: 'warning',
  strict: 'error',
  kinds: SKILL_KINDS,
  description: "A skill has no 'name'. An error where that folder's tool then skips it.",
  source: AGENT_SKILLS_SPECIFICATION,
  fixable: true,
  references: { found: findFault('no-name', (file) => lacks(file, 'name')) },
  examples: { wrong: withHeader(SKILL, 'description: Ships a release'), right: withHeader(SKILL, SKILL_HEADER) },
  check({ file, references, report }) {
    if (!references.found) return;
    const { objection } = references.found;
    const folder = nameOf(file.folder);
    report(
      lacking(file, 'name', objection?.effect ?? 'it breaks the Agent Skills format and some tools skip it', {
        severity: objection?.severity === 'error' ? 'error' : SAMPLE.test(file.folder) ? 'info' : undefined,
        help: "Add a 'name' equal to the name of the skill's folder.",
        fix: /^[a-z\d-]{1,64}$/.test(folder) ? setField(file, 'name', folder) : undefined,
      }),
    );
  },
});
