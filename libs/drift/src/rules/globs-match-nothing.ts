import { defineRule, kindsWith } from '@agentlint/harness';
import { counted, quote } from '@agentlint/syntax';
import { deadScope, PATTERN_LIMITS } from '../globs';
import { scopedTo } from './examples';
import { REPOSITORY } from './suggestion';

export default defineRule({
  id: 'drift/globs-match-nothing',
  severity: 'warning',
  kinds: kindsWith('scoping'),
  description: 'A rule or skill is tied to file patterns that match no file.',
  source: REPOSITORY,
  references: { deadScope },
  examples: { wrong: { files: scopedTo('src/handlers/**') }, right: { files: scopedTo('src/routes/**') } },
  check({ file, references: { deadScope: dead }, report }) {
    if (!dead) return;
    if (dead.untried > 0) {
      const message = `${quote(dead.key)} may match no file, but agentlint left ${counted(dead.untried, 'pattern')} untried`;
      return report({ ...dead.range, severity: 'info', message, help: `The limit is ${PATTERN_LIMITS}.` });
    }
    const start = file.root === '' ? 'the workspace root' : quote(file.root);
    report({
      ...dead.range,
      message: `no file matches ${quote(dead.patterns.join(', '))}, so ${quote(dead.key)} never brings these instructions in`,
      help:
        dead.nearest === undefined
          ? `Patterns start from ${start}. Update them, or delete the file.`
          : `Did you mean ${quote(dead.nearest)}?`,
    });
  },
});
