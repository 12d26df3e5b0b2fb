import { defineRule, kindOf, kindsWhere, toolNameOf, type Toolbox } from '@agentlint/harness';
import { COMMAND } from '@agentlint/harness/markdown/examples';
import { findInProse } from '@agentlint/harness/checks/find-in-prose';
import { claudeDocs } from '../citations';

const placeholders = ({ kinds }: Toolbox): string[] => [
  ...new Set(kinds.flatMap(({ prose }) => prose?.placeholder ?? [])),
];
const literally = (text: string): RegExp => new RegExp(text.replace(/\W/g, '\\$&'), 'g');

export default defineRule({
  id: 'commands/foreign-placeholder',
  severity: 'warning',
  kinds: kindsWhere(({ syntax, prose }) => syntax === 'markdown' && prose?.placeholder !== undefined),
  description: "A command takes its arguments with Gemini CLI's placeholder, which other tools leave as text.",
  source: claudeDocs('skills'),
  fixable: true,
  examples: {
    wrong: { files: { [COMMAND]: 'Ship version {{args}}.\n' } },
    right: { files: { [COMMAND]: 'Ship version $ARGUMENTS.\n' } },
  },
  check({ file, report }) {
    const { prose, toolbox } = kindOf(file);
    const own = prose?.placeholder;
    // A file that has both is explaining the difference.
    if (own === undefined || file.text.includes(own)) return;
    for (const foreign of toolbox.derive(placeholders).filter((one) => file.text.includes(one))) {
      for (const range of findInProse(file, literally(foreign))) {
        report({
          ...range,
          message: `${toolNameOf(file)} does not fill in '${foreign}', so the model reads it as written`,
          help: `Use '${own}'.`,
          fix: { title: `Change to '${own}'`, edits: [{ ...range, text: own }] },
        });
      }
    }
  },
});
