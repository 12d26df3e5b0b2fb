import { withRevision, type Revision, type SourceFile } from '@agentlint/engine';
import { kindOf, type HarnessRule } from '@agentlint/harness';

const HINT = "If this file is written for other repositories, list it under 'shipped' in agentlint.json.";
/** A shipped file still answers for these. */
const KEPT = new Set(['drift/bundled-file-missing', 'drift/link-missing', 'drift/path-case']);

/** It has the hint already, or the tree has what was meant, which shows that the file is about this repository. */
const NEEDS_NO_HINT = /'shipped'|^Did you mean/;

/** The instructions at the top of a repository are hardly ever for another one. */
const mayBeShipped = (file: SourceFile): boolean => file.root !== '' || kindOf(file).role !== 'instructions';

const HINTING: Revision = {
  revise: (problem, { file }) =>
    mayBeShipped(file) && !NEEDS_NO_HINT.test(problem.help ?? '')
      ? { ...problem, help: problem.help ? `${problem.help} ${HINT}` : HINT }
      : problem,
};

/** Has a rule's help name the setting for a shipped file that the tree does not show to be one. */
export function namingShipped(rule: HarnessRule): HarnessRule {
  return KEPT.has(rule.id) ? rule : withRevision(rule, HINTING);
}
