import { defineRule } from '@agentlint/harness';
import { importFaults, IMPORTING_KINDS } from '@agentlint/harness/imports/faults';
import { claudeDocs } from '../citations';
import { chain } from './examples';
import { mention, placed } from './problems';

export default defineRule({
  id: 'imports/too-deep',
  severity: 'error',
  kinds: IMPORTING_KINDS,
  description:
    'A chain of imports is longer than the tool follows: four for Claude Code, five for Gemini CLI, eight for Copilot.',
  source: claudeDocs('memory'),
  references: { faults: importFaults },
  examples: { wrong: chain(5), right: chain(4) },
  check({ file, references, report }) {
    for (const fault of references.faults) {
      if (fault.fault === 'over-limit') {
        const message = `${mention(fault.written)} is past agentlint's limits of size or nesting, so its own imports are not followed`;
        report({ ...placed(file, fault, { message, help: 'Split that file.' }), severity: 'info' });
      }
      if (fault.fault !== 'too-deep') continue;
      report(
        placed(file, fault, {
          message: `${mention(fault.written)} is import ${fault.hop} in a row, and ${fault.dialect.toolName} stops after ${fault.hop - 1}`,
          help: 'Import that file from higher up in the chain.',
        }),
      );
    }
  },
});
