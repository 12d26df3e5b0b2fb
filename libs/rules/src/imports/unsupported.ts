import { resolvePath, type Reference } from '@agentlint/engine';
import { defineRule, toolName, toolNameOf, usesTool, type ToolId } from '@agentlint/harness';
import { withoutPunctuation } from '@agentlint/harness/imports/faults';
import { importsOf, type Import } from '@agentlint/harness/imports/index';
import { codexDocs } from '@agentlint/harness/sources';
import { rangeOf } from '@agentlint/syntax';
import { importing, mention } from './problems';

const WITHOUT_IMPORTS: readonly ToolId[] = ['codex', 'opencode', 'pi'];

const inert: Reference<{ imports: Import[]; reader: string } | undefined> = ({ file, workspace, config }) => {
  const imports = importsOf(file, 'claude').filter(({ written }) =>
    [file.folder, file.root].some((base) => workspace.isFile(resolvePath(base, withoutPunctuation(written)))),
  );
  if (imports.length === 0 || config.shipped || file.path.endsWith('.claude/AGENTS.md')) return undefined;
  if (file.platform) return { imports, reader: toolNameOf(file) };
  const tool = WITHOUT_IMPORTS.find((one) => usesTool(one, file.root, workspace, config.platforms));
  return tool && { imports, reader: toolName(tool) };
};

export default defineRule({
  id: 'imports/unsupported',
  severity: 'warning',
  kinds: ['agents-md', 'copilot-rule', 'pi-system'],
  description:
    "A file uses '@path' for a tool that has no imports there: Codex, OpenCode, Pi, or Copilot's .instructions.md.",
  source: codexDocs('guides/agents-md'),
  references: { inert },
  examples: {
    wrong: importing('AGENTS.md', '@docs/style.md'),
    right: importing('AGENTS.md', 'Read docs/style.md before you edit code.'),
  },
  check({ references, report }) {
    if (!references.inert) return;
    for (const one of references.inert.imports) {
      report({
        ...rangeOf(one),
        message: `${references.inert.reader} reads ${mention(withoutPunctuation(one.written))} as plain text and does not load that file`,
        help: "Copy the text in, or drop the '@' and tell the agent when to read the file.",
      });
    }
  },
});
