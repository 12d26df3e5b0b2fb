import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import type { EventFacts } from '@agentlint/harness/hooks/dialects';
import { HOOK_KINDS, hooksOf } from '@agentlint/harness/hooks/view';
import { claudeDocs } from '@agentlint/harness/sources';
import { CLAUDE_TOOL_NAMES, GEMINI_TOOLS, SHELL_TOOL_OF } from '@agentlint/harness/tools';
import { quote, rangeInString, rangeOf, stringAt, type StringNode } from '@agentlint/syntax';
import { replaceInString } from '@agentlint/harness/checks/json-edits';
import { rejectionOf } from './consequence';
import { withMatcher } from './examples';
import { doubtAbout } from './matcher-names';
import { asksAboutInput, branchesIn, isNameList, isValidPattern, matchesAll, namesIn } from './matchers';

export default defineRule({
  id: 'hooks/dead-matcher',
  severity: 'warning',
  kinds: HOOK_KINDS,
  description: 'A matcher, or a part of it, can never match what the event compares it with.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withMatcher('bash'), right: withMatcher('Bash') },
  check({ file, config, report }) {
    const { dialect, groups } = hooksOf(file);
    for (const { event, node } of groups) {
      const matcher = stringAt(node, 'matcher');
      const facts = dialect.events.get(event);
      // FileChanged takes literal file names.
      if (!matcher || !facts || facts.matches === 'nothing' || event === 'FileChanged') continue;
      if (matchesAll(matcher.value)) continue;
      const whole = patternProblem(file, matcher, facts);
      for (const problem of whole ? [whole] : nameProblems(file, config, matcher, facts)) report(problem);
    }
  },
});

function patternProblem(file: SourceFile, matcher: StringNode, { matches }: EventFacts): Problem | undefined {
  const { value } = matcher;
  if (isNameList(value)) return undefined;
  // Codex's expressions are Rust's, which take inline flags.
  const valid = isValidPattern(value) || (file.platform === 'codex' && value.includes('(?'));
  if (!valid && file.platform === 'cursor') {
    const message = `the matcher ${quote(value)} is not a valid regular expression, so ${rejectionOf(file)}`;
    return { ...rangeOf(matcher), message, help: "For 'any text', write '.*'.", severity: 'error' };
  }
  const tools = [...CLAUDE_TOOL_NAMES, ...(file.platform === 'gemini' ? GEMINI_TOOLS : SHELL_TOOL_OF.values())];
  // Cursor calls a server's tool `MCP:name`.
  const branches = branchesIn(value).filter(({ text }) => file.platform !== 'cursor' || !text.startsWith('MCP:'));
  if (matches === 'tool' && (value.includes('==') || branches.some(({ text }) => asksAboutInput(text, tools)))) {
    return {
      ...rangeOf(matcher),
      message: `${toolNameOf(file)} compares a matcher with the tool's name alone, so ${quote(value)} does not select the calls it describes`,
      help:
        file.platform === 'claude'
          ? `Match the tool's name here, and give the handler a rule, such as "if": "Bash(git push *)".`
          : "Match the tool's name here, and look at its input in the script.",
    };
  }
  if (valid) return undefined;
  const message = `the matcher ${quote(value)} is not a valid regular expression, so the hook never fires`;
  return { ...rangeOf(matcher), message, help: "For 'any text', write '.*'." };
}

function nameProblems(file: SourceFile, config: FileConfig, matcher: StringNode, { matches }: EventFacts): Problem[] {
  if (matches === undefined || matches === 'nothing') return [];
  const exact = file.platform === 'claude' && isNameList(matcher.value);
  const parts = exact ? namesIn(matcher.value) : branchesIn(matcher.value);
  const written = new Set(parts.map(({ text }) => text));
  const doubts = parts.flatMap((part) => {
    const known = config.knows(matches === 'tool' ? 'tools' : 'values', part.text);
    const doubt = known ? undefined : doubtAbout(part.text, file.platform, matches, exact);
    return doubt ? [{ part, ...doubt }] : [];
  });
  const dead = doubts.length === parts.length;
  return doubts.flatMap(({ part, fact, help, meant, certain }): Problem[] => {
    // Beside the right name, a wrong one is there for another tool or release.
    if (meant !== undefined && written.has(meant)) return [];
    if (!dead && meant === undefined && !certain) return [];
    const fix = meant === undefined ? undefined : replaceInString(file, matcher, part, meant);
    const effect = parts.length === 1 ? 'the hook never fires' : 'this part of the matcher never matches';
    const range = rangeInString(file.text, matcher, part);
    return [
      { ...range, message: `${fact}, so ${effect}`, help, fix: fix && !certain ? { ...fix, only: 'manual' } : fix },
    ];
  });
}
