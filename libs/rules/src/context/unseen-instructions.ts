import { unseenInstructions, type Unseen } from '@agentlint/context';
import { childOf, isWithin, parentOf, relativePath, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule, toolName } from '@agentlint/harness';
import { claudeDocs } from '@agentlint/harness/sources';
import { listed, quote, rangeOf } from '@agentlint/syntax';

const PAIR = { 'AGENTS.md': '# Ferry\n\nKeep changes small.\n' };

export default defineRule({
  id: 'context/unseen-instructions',
  severity: 'warning',
  kinds: ['agents-md', 'claude-md', 'gemini-md'],
  description: 'A tool that the team uses never sees an instruction file, and no import, link or copy bridges the gap.',
  source: claudeDocs('memory'),
  references: { unseen: unseenInstructions },
  examples: {
    wrong: { files: { ...PAIR, 'CLAUDE.md': '# Ferry\n\nPlan before you edit.\n' } },
    right: { files: { ...PAIR, 'CLAUDE.md': '# Ferry\n\n@AGENTS.md\n\nPlan before you edit.\n' } },
  },
  check({ file, references, report }) {
    for (const unseen of references.unseen) report({ ...rangeOf(unseen), wholeFile: true, ...explain(unseen, file) });
  },
});

/** `Codex never sees`, `Codex and Pi never see`. */
const neverSee = (tools: readonly string[]): string =>
  `${listed(tools.map(toolName))} never see${tools.length > 1 ? '' : 's'}`;

function explain(unseen: Unseen, file: SourceFile): Omit<Problem, 'start' | 'end'> {
  switch (unseen.cause) {
    case 'hides-agents-md': {
      const { hidden, tools } = unseen;
      const isAbove = parentOf(hidden) !== file.root && isWithin(file.root, parentOf(hidden));
      const inReturn = tools.length > 0 ? `, while ${neverSee(tools)} this one` : '';
      return {
        message: `this file turns off the fallback to AGENTS.md, so Claude Code${isAbove ? ', started here,' : ''} never sees ${quote(hidden)}${inReturn}`,
        help: isAbove
          ? `Add ${quote(childOf(parentOf(hidden), 'CLAUDE.md'))} with the line '@AGENTS.md'.`
          : `Add the line ${quote(`@${relativePath(file.folder, hidden)}`)} here, and keep what every tool needs in that file.`,
      };
    }
    case 'no-fallback':
      return {
        message: `Claude Code never sees these instructions: ${quote(unseen.hider)} turns off the fallback to AGENTS.md`,
        help: "Add a CLAUDE.md beside this file with the line '@AGENTS.md'.",
      };
    case 'overridden':
      return {
        message: `${neverSee(unseen.tools)} these instructions: AGENTS.override.md beside them is read in their place`,
        help: 'Merge the two files. If the override is personal, have git ignore it.',
      };
    case 'not-named-for-gemini':
      return {
        message: `Gemini CLI never sees these instructions: it reads ${unseen.hasOwnFile ? 'only the GEMINI.md beside them' : 'AGENTS.md only where context.fileName names it'}`,
        help: `Set "context": { "fileName": "AGENTS.md" } in .gemini/settings.json, or put the line '@./AGENTS.md' in a GEMINI.md here.`,
        // A file for each tool may be what the team wants.
        severity: unseen.hasOwnFile ? 'info' : undefined,
      };
    case 'another-tools-file':
      return {
        message: `${neverSee(unseen.tools)} these instructions when started here: ${file.name} is not the file that ${unseen.tools.length > 1 ? 'they read' : 'it reads'}`,
        help: `Move them to an AGENTS.md here, and import that from this file. If nobody uses ${listed(unseen.tools.map(toolName))}, set 'platforms' in agentlint.json.`,
      };
  }
}
