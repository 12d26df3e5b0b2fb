import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { quote } from '@agentlint/syntax';
import { rangeOfRule, rewriteRule } from '../../permissions/located';
import { MAIN_PARAMETERS, matchesParameter, PATH_RULE_OWNERS, SHELL_TOOLS } from '../../permissions/rule-syntax';
import { AGENT_KINDS, permissionRulesOf, RULE_KINDS, type PermissionRule } from '../../permissions/view';
import { claudeDocs } from '../../sources';
import { CLAUDE_MCP_PREFIX } from '../../tool-names';

type Reason = Omit<Problem, 'start' | 'end'>;

export default defineRule({
  id: 'permissions/never-consulted',
  severity: 'warning',
  kinds: RULE_KINDS.filter((kind) => !AGENT_KINDS.includes(kind)),
  description: 'A permission rule is well formed, but Claude Code skips it or nothing can match it.',
  source: claudeDocs('permissions'),
  fixable: true,
  examples: {
    wrong: withPermissions({ deny: ['Write(./migrations/**)'] }),
    right: withPermissions({ deny: ['Edit(./migrations/**)'] }),
  },
  check({ file, report }) {
    const rules = permissionRulesOf(file);
    if (rules.length === 0) return;
    const written = new Set(rules.map(({ list, text }) => `${list} ${text}`));
    for (const rule of rules) {
      const reason = rule.flaw ? undefined : (unreadPath(file, rule, written) ?? skipped(file, rule));
      if (!reason) continue;
      report({
        ...rangeOfRule(file, rule),
        ...reason,
        message: `${quote(rule.text)} has no effect: ${reason.message}`,
      });
    }
  },
});

function unreadPath(file: SourceFile, rule: PermissionRule, written: Set<string>): Reason | undefined {
  const { tool, specifier = '*', list } = rule;
  const owner = PATH_RULE_OWNERS.get(tool);
  if (owner === undefined || specifier === '*') return undefined;
  const meant = `${owner}(${specifier})`;
  const message = `Claude Code checks paths against ${owner} rules, not ${tool} rules`;
  if (written.has(`${list} ${meant}`) || written.has(`${list} ${owner}`)) {
    return { message, help: `Remove it: the ${owner} rule beside it covers ${tool} too.`, severity: 'info' };
  }
  return { message, help: `Write ${quote(meant)}.`, fix: rewriteRule(file, rule, tool.length, owner) };
}

function skipped(file: SourceFile, rule: PermissionRule): Reason | undefined {
  const { tool, specifier, list } = rule;
  const allowsInSettings = list === 'allow' && file.kind === 'claude-settings';
  if (allowsInSettings && tool.includes('*') && !/^mcp__[^*]+__/.test(tool)) {
    return { message: "in 'allow', a wildcard may only follow 'mcp__server__'", help: 'Name each tool or server.' };
  }
  if (specifier === undefined || specifier === '*') return undefined;
  if ((tool === 'Read' || tool === 'Edit') && file.kind === 'claude-settings' && /^\$\{?[A-Z_]{3}/.test(specifier)) {
    const help = "Start the path with '~/' for the home folder, or with '/' for the project's root.";
    return { message: 'Claude Code expands no variable in a rule', help };
  }
  const main = MAIN_PARAMETERS.get(tool);
  if (main !== undefined && specifier.startsWith(`${main}:`)) {
    const help = tool === 'WebFetch' ? "Write 'WebFetch(domain:…)'." : `Remove '${main}:'.`;
    return { message: `Claude Code skips a rule that names the input '${main}'`, help };
  }
  if (list === 'allow' && (matchesParameter(rule) || tool.startsWith(CLAUDE_MCP_PREFIX))) {
    return { message: "only 'deny' and 'ask' rules can test a tool's input", help: `Allow ${quote(tool)} as a whole.` };
  }
  // After a later word, as in `npm run test:* -- *`, the colon may well be meant.
  if (SHELL_TOOLS.includes(tool) && /^[\w./-]+:\*./.test(specifier)) {
    return { message: "':*' is a wildcard only at the end, so this colon must be in the command", help: "Write ' *'." };
  }
  return undefined;
}
