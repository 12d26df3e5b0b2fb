import { defineRule } from '@agentlint/harness';
import { importFaults, IMPORTING_KINDS, standsAlone } from '@agentlint/harness/imports/faults';
import { claudeDocs } from '../citations';
import { importing } from './examples';
import { mention, placed } from './problems';

export default defineRule({
  id: 'imports/missing',
  severity: 'error',
  kinds: IMPORTING_KINDS,
  description:
    "An '@' import names a file that does not exist. A warning inside a sentence, where it may be a mention, and an info if it points to source code from the root.",
  source: claudeDocs('memory'),
  references: { faults: importFaults },
  examples: { wrong: importing('CLAUDE.md', '@docs/styel.md'), right: importing('CLAUDE.md', '@docs/style.md') },
  check({ file, references, report }) {
    for (const fault of references.faults) {
      if (fault.fault !== 'missing') continue;
      const { bare, meant, dialect, start } = fault;
      const effect = dialect.marksFailures
        ? 'puts a failure comment in its place'
        : 'loads nothing and does not say so';
      const edits = [{ start: start + 1, end: start + 1 + bare.length, text: meant ?? '' }];
      const canOffer = meant !== undefined && !/\s/.test(meant + bare);
      // The reader finds such a file from the root, and nobody wants it loaded whole.
      const isPointer = meant?.endsWith(`../${bare}`) === true && !/\.mdc?$/.test(bare);
      report(
        placed(file, fault, {
          severity: standsAlone(fault.from, fault) ? undefined : isPointer ? 'info' : 'warning',
          message: `${mention(bare)} names no file, so ${dialect.toolName} ${effect}`,
          help:
            meant === undefined
              ? 'Correct the path, which starts from the importing file, or remove the import.'
              : `Did you mean ${mention(meant)}?`,
          fix: canOffer ? { title: `Change to ${mention(meant)}`, edits, only: 'manual' } : undefined,
        }),
      );
    }
  },
});
