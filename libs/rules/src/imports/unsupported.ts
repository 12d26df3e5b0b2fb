import { resolvePath, type Reference } from '@agentlint/engine';
import { defineRule, kindOf, kindsWhere, usesTool } from '@agentlint/harness';
import { withoutPunctuation } from '@agentlint/harness/imports/faults';
import { mentionsInProse, type Mention } from '@agentlint/harness/imports/mentions';
import { rangeOf } from '@agentlint/syntax';
import { codexDocs } from '../citations';
import { importing } from './examples';
import { mention } from './problems';

const inert: Reference<{ imports: Mention[]; reader: string } | undefined> = ({ file, workspace, config }) => {
  const imports = file
    .derive(mentionsInProse)
    .filter(({ written }) =>
      [file.folder, file.root].some((base) => workspace.isFile(resolvePath(base, withoutPunctuation(written)))),
    );
  if (imports.length === 0 || config.shipped) return undefined;
  const { tool, toolbox } = kindOf(file);
  if (tool) return { imports, reader: tool.name };
  // A shared file inside a tool's folder is for that tool alone.
  if (file.root !== file.folder) return undefined;
  const reader = toolbox.tools.find(
    (one) => one.imports === 'none' && usesTool(one.id, file.root, workspace, config.platforms),
  );
  return reader && { imports, reader: reader.name };
};

export default defineRule({
  id: 'imports/unsupported',
  severity: 'warning',
  kinds: kindsWhere(({ imports }) => imports === 'plain-text' || imports === 'by-reader'),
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
