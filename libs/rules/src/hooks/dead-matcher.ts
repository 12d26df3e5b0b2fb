import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, kindsWith, outcomeOf, toolNameOf, type Toolbox } from '@agentlint/harness';
import { withMatcher } from '@agentlint/harness/hooks/examples';
import {
  asksAboutInput,
  branchesIn,
  isNameList,
  isValidPattern,
  matchesAll,
  namesIn,
  type Doubt,
} from '@agentlint/harness/hooks/matchers';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { quote, rangeInString, rangeOf, sameSpelling, stringAt, type StringNode } from '@agentlint/syntax';
import { replaceInString } from '@agentlint/harness/checks/json-edits';
import { claudeDocs } from '../citations';

/** What an event compares a matcher with. */
type Compared = 'tool' | readonly string[];

const allToolNames = ({ kinds }: Toolbox): string[] => [
  ...new Set(kinds.flatMap(({ hooks }) => hooks?.matchers?.toolNames ?? [])),
];

export default defineRule({
  id: 'hooks/dead-matcher',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: 'A matcher, or a part of it, can never match what the event compares it with.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withMatcher('bash'), right: withMatcher('Bash') },
  check({ file, config, report }) {
    const { dialect, groups } = hooksOf(file);
    for (const { event, node } of groups) {
      const matcher = stringAt(node, 'matcher');
      const facts = dialect.events.get(event);
      if (!matcher || !facts || matchesAll(matcher.value)) continue;
      const { matches } = facts;
      if (matches === 'nothing' || matches === 'file-names') continue;
      const whole = patternProblem(file, matcher, matches);
      for (const problem of whole ? [whole] : nameProblems(file, config, matcher, matches)) report(problem);
    }
  },
});

function patternProblem(file: SourceFile, matcher: StringNode, matches: Compared | undefined): Problem | undefined {
  const { value } = matcher;
  if (isNameList(value)) return undefined;
  const { inlineFlags, serverToolPrefix, toolNames, inputHelp } = hooksOf(file).dialect.matchers ?? {};
  const valid = isValidPattern(value) || (inlineFlags && value.includes('(?'));
  const outcome = valid ? undefined : outcomeOf(file, 'invalid-matcher', 'hook');
  if (outcome) {
    const message = `the matcher ${quote(value)} is not a valid regular expression, so ${outcome.effect}`;
    return { ...rangeOf(matcher), message, help: "For 'any text', write '.*'.", severity: outcome.severity };
  }
  const tools = toolNames ?? kindOf(file).toolbox.derive(allToolNames);
  const branches = branchesIn(value).filter(({ text }) => !serverToolPrefix || !text.startsWith(serverToolPrefix));
  if (matches === 'tool' && (value.includes('==') || branches.some(({ text }) => asksAboutInput(text, tools)))) {
    return {
      ...rangeOf(matcher),
      message: `${toolNameOf(file)} compares a matcher with the tool's name alone, so ${quote(value)} does not select the calls it describes`,
      help: inputHelp ?? "Match the tool's name here, and look at its input in the script.",
    };
  }
  if (valid) return undefined;
  const message = `the matcher ${quote(value)} is not a valid regular expression, so the hook never fires`;
  return { ...rangeOf(matcher), message, help: "For 'any text', write '.*'." };
}

function nameProblems(
  file: SourceFile,
  config: FileConfig,
  matcher: StringNode,
  matches: Compared | undefined,
): Problem[] {
  if (matches === undefined) return [];
  const exact = hooksOf(file).dialect.matchers?.comparesWholeNames === true && isNameList(matcher.value);
  const parts = exact ? namesIn(matcher.value) : branchesIn(matcher.value);
  const written = new Set(parts.map(({ text }) => text));
  const doubts = parts.flatMap((part) => {
    const known = config.knows(matches === 'tool' ? 'tools' : 'values', part.text);
    const doubt = known ? undefined : doubtAbout(file, part.text, matches, exact);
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

function doubtAbout(file: SourceFile, name: string, matches: Compared, exact: boolean): Doubt | undefined {
  const { matchers } = hooksOf(file).dialect;
  if (!/^[\w-]+$/.test(name)) return undefined;
  if (matchers?.doubtAbout) return matchers.doubtAbout(name, matches, exact);
  const meant = matches === 'tool' ? matchers?.shellTool : undefined;
  if (meant === undefined || name === meant || ![meant.toLowerCase(), 'bash'].includes(name.toLowerCase()))
    return undefined;
  const fact = `${toolNameOf(file)} calls its shell tool ${quote(meant)}, not ${quote(name)}`;
  return { fact, help: `Write ${quote(meant)}.`, meant, certain: sameSpelling(name, [meant]) !== undefined };
}
