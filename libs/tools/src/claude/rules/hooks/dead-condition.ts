import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { readMatcher } from '@agentlint/harness/hooks/matchers';
import { hooksOf, versionLacking, type HookHandler } from '@agentlint/harness/hooks/view';
import { nearestName, quote, rangeOf, stringAt, itemsOf, valueAt, type Node } from '@agentlint/syntax';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { CLAUDE_HOOK_KINDS, CLAUDE_HOOKS, UNDESCRIBED_CLAUDE_EVENTS } from '../../hooks';
import { flawOf, partsOf } from '../../permissions/rule-syntax';
import { claudeDocs } from '../../sources';
import { CLAUDE_MCP_PREFIX, CLAUDE_TOOL_NAMES, CLAUDE_TOOLS, FORMER_CLAUDE_TOOLS } from '../../tool-names';

const CONDITIONAL = { ...CHECK, if: 'Bash(git commit *)' };
const SEVERAL_RULES = /^\w+\([^()]*\)\s*(?:(?:\|\|?|&&|,|or\b)\s*)?[A-Z]\w+(?:\(|$)|^\w+\s*[|,]/;

export default defineRule({
  id: 'hooks/dead-condition',
  severity: 'warning',
  kinds: CLAUDE_HOOK_KINDS,
  description: "A handler's 'if' can never hold: the event has no tool, or it is not one valid permission rule.",
  source: claudeDocs('hooks'),
  examples: { wrong: withHandler(CONDITIONAL, 'Stop'), right: withHandler(CONDITIONAL, 'PreToolUse') },
  check({ file, config, report }) {
    if (versionLacking(file, 'if')) return;
    for (const handler of hooksOf(file).handlers) {
      const condition = stringAt(handler.node, 'if');
      const found = condition?.value.trim() ? whyDead(file, condition.value.trim(), handler, config) : undefined;
      if (condition && found) {
        report({
          ...rangeOf(condition),
          message: `${found.message}, so the handler never runs${found.forTool ? ` for ${found.forTool}` : ''}`,
          help: found.help,
        });
      }
    }
  },
});

function whyDead(
  file: SourceFile,
  rule: string,
  handler: HookHandler,
  config: FileConfig,
): (Pick<Problem, 'message' | 'help'> & { forTool?: string }) | undefined {
  const { event, group } = handler;
  const facts = CLAUDE_HOOKS.events.get(event);
  if (!facts || UNDESCRIBED_CLAUDE_EVENTS.includes(event)) return undefined;
  if (facts.matches !== 'tool') {
    return { message: `'if' tests a tool call and ${event} has none`, help: "Remove 'if', or use a tool event." };
  }
  if (SEVERAL_RULES.test(rule)) {
    return { message: "'if' takes one permission rule and this is several", help: 'Write one handler for each rule.' };
  }
  const flaw = flawOf(rule, 'deny');
  if (flaw) return { message: `${quote(rule)} is not a permission rule (${flaw.reason})`, help: flaw.help };
  const tool = partsOf(rule)?.tool ?? '';
  if (tool.startsWith(CLAUDE_MCP_PREFIX) || tool.includes('*') || config.knows('tools', tool)) return undefined;
  if (!CLAUDE_TOOL_NAMES.includes(tool) && !FORMER_CLAUDE_TOOLS.includes(tool)) {
    const help = helpFor(nearestName(tool, CLAUDE_TOOL_NAMES), [], 'tools');
    return { message: `${quote(tool)} is not a known tool`, help };
  }
  if (/^(?:Read|Edit|Write)\(.*\{[^{}]*,/.test(rule)) {
    return { message: "'if' does not expand braces", help: 'Write one handler for each pattern.' };
  }
  const reading = readMatcher(file, event, stringAt(group, 'matcher')?.value ?? '');
  const names = reading.type === 'names' ? reading.alternatives.map(({ text }) => text) : [];
  if (names.length === 0 || !CLAUDE_TOOLS.includes(tool)) return undefined;
  if (names.every((name) => excludes(name, tool))) {
    return { message: `'if' is about ${tool}, which the matcher does not select`, help: 'Name one tool in both.' };
  }
  const coversWrite = (other: Node): boolean => /^\s*Write\b/.test(stringAt(other, 'if')?.value ?? '');
  if (tool !== 'Edit' || !names.includes('Write') || itemsOf(valueAt(group, 'hooks')).some(coversWrite))
    return undefined;
  const message = "unlike a permission rule, an 'if' about Edit does not cover Write";
  return { message, help: `Add a handler with ${quote(rule.replace('Edit', 'Write'))}.`, forTool: 'Write' };
}

/** It is not known whether a Read or Bash rule covers these other tools here, as it does among the permissions. */
function excludes(name: string, tool: string): boolean {
  const covered = { Glob: 'Read', Grep: 'Read', LSP: 'Read', Monitor: 'Bash' }[name];
  return CLAUDE_TOOLS.includes(name) && name !== tool && covered !== tool;
}
