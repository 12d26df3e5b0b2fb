import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { toolNameOf } from '@agentlint/harness';
import { splitRules } from '@agentlint/harness/permissions/rule-syntax';
import { CLAUDE_TOOL_NAMES, COPILOT_TOOL_NAMES, GEMINI_TOOL_FOR_CLAUDE, GEMINI_TOOLS } from '@agentlint/harness/tools';
import { quote, rangeInString, sameSpelling, stringsOf, textOf, valueAt } from '@agentlint/syntax';

/** Only some of the tools of Gemini CLI and Copilot are documented, so only a near miss is known to be wrong. */
export function otherToolProblems(file: SourceFile, config: FileConfig): Problem[] {
  const tools = valueAt(file.data, 'tools');
  const gemini = file.platform === 'gemini';
  // In Gemini CLI a string is the wrong type, whatever it holds.
  if (gemini && tools?.type !== 'list') return [];
  return stringsOf(tools).flatMap((node) =>
    splitRules(node.value).flatMap((inner) => {
      const name = textOf(node.value, inner);
      const meant = config.knows('tools', name) ? undefined : gemini ? meantInGemini(name) : meantInCopilot(name);
      if (meant === undefined) return [];
      const message = `${quote(name)} is not a tool of ${toolNameOf(file)}, so the agent does not get it`;
      return [{ ...rangeInString(file.text, node, inner), message, help: `Did you mean ${quote(meant)}?` }];
    }),
  );
}

function meantInGemini(name: string): string | undefined {
  if (GEMINI_TOOLS.includes(name) || /\W/.test(name)) return undefined;
  return GEMINI_TOOL_FOR_CLAUDE.get(name) ?? certainName(name, GEMINI_TOOLS);
}

function meantInCopilot(name: string): string | undefined {
  const isKnown = (names: readonly string[]): boolean => sameSpelling(name, names) !== undefined;
  if (/\W/.test(name) || isKnown(COPILOT_TOOL_NAMES) || isKnown(CLAUDE_TOOL_NAMES)) return undefined;
  return certainName(name, COPILOT_TOOL_NAMES);
}
