import type { Problem } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { importFaults, IMPORTING_KINDS, standsAlone, type ImportFault } from '@agentlint/harness/imports/faults';
import { claudeDocs } from '../citations';
import { importing } from './examples';
import { mention, placed } from './problems';

export default defineRule({
  id: 'imports/unloadable',
  severity: 'warning',
  kinds: IMPORTING_KINDS,
  description:
    'An import names something that the tool does not load: a folder, a glob, a type such as .mdx, or a path that it refuses or that holds a space.',
  source: claudeDocs('memory'),
  references: { faults: importFaults },
  examples: { wrong: importing('CLAUDE.md', '@docs/'), right: importing('CLAUDE.md', '@docs/style.md') },
  check({ file, references, report }) {
    for (const fault of references.faults) {
      const problem = explain(fault);
      if (problem) report(placed(file, fault, problem));
    }
  },
});

function explain(fault: ImportFault): Pick<Problem, 'message' | 'help' | 'severity'> | undefined {
  const [what, tool] = [mention(fault.bare), fault.dialect.toolName];
  switch (fault.fault) {
    case 'folder':
    case 'glob':
      return {
        // In a sentence it may only point the model there, which does no harm unless the tool rewrites it.
        severity: fault.dialect.marksFailures || standsAlone(fault.from, fault) ? undefined : 'info',
        message: `${what} is a ${fault.fault}, and ${tool} imports only files`,
        help: `Import each file, or name the ${fault.fault} without '@'.`,
      };
    case 'space':
      return {
        message: `${tool} ends the path at the space, so ${what} is not loaded`,
        help: fault.dialect.escapesSpaces
          ? 'Put a backslash before each space, or rename the file.'
          : 'Give the file a name without spaces.',
      };
    case 'wrong-type':
      return {
        message: `${what} is a type of file that ${tool} does not import`,
        help: "Put the text in a .md file and import that, or drop the '@' and say when to read the file.",
      };
    case 'outside':
      return {
        message: `${tool} does not import ${what}: the path must lie in the repository`,
        help: 'Use a relative path, or put personal instructions in your own instruction file.',
      };
    default:
      return undefined;
  }
}
