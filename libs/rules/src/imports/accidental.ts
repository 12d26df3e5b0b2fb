import { defineRule, kindsWhere } from '@agentlint/harness';
import { importerOf } from '@agentlint/harness/imports/dialects';
import { importFaults } from '@agentlint/harness/imports/faults';
import { geminiPackage } from '../citations';
import { importing } from './examples';
import { mention, placed } from './problems';

export default defineRule({
  id: 'imports/accidental',
  severity: 'info',
  strict: 'warning',
  kinds: kindsWhere(
    ({ imports, tool }) => imports === 'expanded' && tool !== undefined && importerOf(tool)?.marksFailures === true,
  ),
  description:
    "Gemini CLI takes a handle, a package name or a decorator for an import, and replaces the word. A warning for '@import', which was meant to load a file.",
  source: geminiPackage('docs/cli/gemini-md.md'),
  fixable: true,
  references: { faults: importFaults },
  examples: {
    wrong: importing('GEMINI.md', 'Build with @shop/ui.'),
    right: importing('GEMINI.md', 'Build with `@shop/ui`.'),
  },
  check({ file, references, report }) {
    const prose = references.faults.filter(({ fault }) => fault === 'prose');
    if (prose.length === 0) return;
    // Backticks would change a code block's text.
    const runs = file.markdown.blocks
      .filter(({ type }) => type !== 'html')
      .flatMap((block) => block.inlines)
      .filter(({ type }) => type === 'text');
    let next = 0;
    for (const fault of prose) {
      const { via, start, bare } = fault;
      while ((runs[next]?.end ?? Infinity) <= via.start) next++;
      const isSimple = (runs[next]?.start ?? Infinity) <= start && /^[\w./-]+$/.test(bare);
      const edits = [{ start, end: start + 1 + bare.length, text: `\`@${bare}\`` }];
      report(
        placed(file, fault, {
          message: `${fault.dialect.toolName} takes ${mention(bare)} for an import and replaces the word with a failure comment`,
          severity: /^(?:import|include)$/.test(bare) ? 'warning' : undefined,
          help: 'Put it between backticks, or in a code block fenced with backticks.',
          fix: isSimple ? { title: 'Put it between backticks', edits } : undefined,
        }),
      );
    }
  },
});
