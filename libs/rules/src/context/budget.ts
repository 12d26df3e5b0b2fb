import { defineRule, kindOf, kindsWhere } from '@agentlint/harness';
import { isLoadedKind } from '@agentlint/harness/context/kinds';
import { BYTES_PER_TOKEN } from '@agentlint/harness/context/sizes';
import {
  BUDGET_RULE,
  budgetFor,
  budgetOptionOf,
  fileOverBudget,
  folderSpending,
} from '@agentlint/harness/context/team-budget';
import { figure, listed } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { withBudget } from './examples';

export default defineRule({
  id: BUDGET_RULE,
  severity: 'warning',
  kinds: kindsWhere(isLoadedKind),
  description:
    'What a tool loads at the start in a folder is over the budget that the team has set. There is none by default.',
  source: claudeDocs('memory'),
  references: { spending: folderSpending },
  options: {
    maxTokens: {
      default: 0,
      description: 'The budget of each tool in use, in estimated tokens of four bytes. 0 is none.',
    },
  },
  optionsByTool: ({ id, name, load }) =>
    load ? { [budgetOptionOf(id)]: { default: 0, description: `The budget of ${name}, in place of maxTokens.` } } : {},
  examples: { wrong: withBudget(10), right: withBudget(100) },
  check({ file, references: { spending }, options, report }) {
    if (!spending) return;
    const { toolbox } = kindOf(file);
    const toolsByExcess = new Map<string, string[]>();
    for (const { context, inUse } of spending.tools) {
      const budget = budgetFor(context.platform, options, inUse);
      if (
        budget === undefined ||
        fileOverBudget(context, budget * BYTES_PER_TOKEN, spending.sameBudgetFrom, toolbox) !== file.path
      )
        continue;
      const excess = `about ${figure(context.tokens)} tokens when started here, over the budget of ${figure(budget)}`;
      toolsByExcess.set(excess, [...(toolsByExcess.get(excess) ?? []), toolbox.tool(context.platform).name]);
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
