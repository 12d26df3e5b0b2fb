import {
  BUDGET_KINDS,
  BUDGET_RULE,
  budgetFor,
  budgetOptionOf,
  BYTES_PER_TOKEN,
  fileOverBudget,
  folderSpending,
  TOOLS,
} from '@agentlint/context';
import type { ExampleTree } from '@agentlint/engine';
import { defineRule, kindOf, toolName } from '@agentlint/harness';
import { claudeDocs } from '@agentlint/harness/sources';
import { figure, listed } from '@agentlint/syntax';

const withBudget = (maxTokens: number): ExampleTree => ({
  files: {
    'agentlint.json': { rules: { [BUDGET_RULE]: ['warning', { maxTokens }] } },
    'CLAUDE.md': '# Ferry\n\nKeep changes small, and say why each one is needed.\n',
  },
});

export default defineRule({
  id: BUDGET_RULE,
  severity: 'warning',
  kinds: BUDGET_KINDS,
  description:
    'What a tool loads at the start in a folder is over the budget that the team has set. There is none by default.',
  source: claudeDocs('memory'),
  references: { spending: folderSpending },
  options: {
    maxTokens: {
      default: 0,
      description: 'The budget of each tool in use, in estimated tokens of four bytes. 0 is none.',
    },
    ...Object.fromEntries(
      TOOLS.map((tool) => [
        budgetOptionOf(tool),
        { default: 0, description: `The budget of ${toolName(tool)}, in place of maxTokens.` },
      ]),
    ),
  },
  examples: { wrong: withBudget(10), right: withBudget(100) },
  check({ file, references: { spending }, options, report }) {
    if (!spending) return;
    const toolsByExcess = new Map<string, string[]>();
    for (const { context, inUse } of spending.tools) {
      const budget = budgetFor(context.platform, options, inUse);
      if (
        budget === undefined ||
        fileOverBudget(context, budget * BYTES_PER_TOKEN, spending.sameBudgetFrom, kindOf(file).toolbox) !== file.path
      )
        continue;
      const excess = `about ${figure(context.tokens)} tokens when started here, over the budget of ${figure(budget)}`;
      toolsByExcess.set(excess, [...(toolsByExcess.get(excess) ?? []), toolName(context.platform)]);
    }
    if (toolsByExcess.size === 0) return;
    report({
      ...file.lines.rangeOfLine(1),
      wholeFile: true,
      message: [...toolsByExcess]
        .map(([excess, tools]) => `${listed(tools)} load${tools.length > 1 ? '' : 's'} ${excess}`)
        .join('; '),
      help: "Move what is seldom needed to a skill or a scoped rule. 'agentlint context FOLDER' shows what is loaded.",
    });
  },
});
