import { defineRule } from '@agentlint/harness';
import { importFaults, IMPORTING_KINDS } from '@agentlint/harness/imports/faults';
import { quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { importing } from './examples';
import { mention, placed } from './problems';

export default defineRule({
  id: 'imports/trailing-punctuation',
  severity: 'warning',
  kinds: IMPORTING_KINDS,
  description:
    'Punctuation straight after an import becomes part of its path. Copilot, and Claude Code after 2.1.112, take off the commonest marks.',
  source: claudeDocs('memory'),
  fixable: true,
  references: { faults: importFaults },
  examples: {
    wrong: importing('GEMINI.md', 'Follow @docs/style.md, and run the tests.'),
    right: importing('GEMINI.md', 'Follow @docs/style.md and run the tests.'),
  },
  check({ file, references, report }) {
    for (const fault of references.faults) {
      if (fault.fault !== 'punctuation') continue;
      const marks = fault.written.slice(fault.bare.length);
      const at = fault.end - marks.length;
      const fix = { title: 'Put a space after the path', edits: [{ start: at, end: at, text: ' ' }] };
      report(
        placed(file, fault, {
          message: `${fault.dialect.toolName} takes ${quote(marks)} for part of the path, so ${mention(fault.bare)} is not loaded`,
          help: 'End the import with a space or the end of the line.',
          fix: file.text.startsWith(marks, at) ? fix : undefined,
        }),
      );
    }
  },
});
