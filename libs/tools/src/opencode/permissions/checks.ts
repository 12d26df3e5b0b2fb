import { certainName, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { MOST_RIVALS, type NamedServer } from '@agentlint/harness/permissions/checks';
import {
  slipInCommand,
  slipInCompound,
  slipInPath,
  wordsBeforeStrayColon,
  type Slip,
} from '@agentlint/harness/permissions/slips';
import { words } from '@agentlint/harness/shape';
import { counted, quote, sameSpelling } from '@agentlint/syntax';
import { covers } from './matching';
import { ruleSetsIn, type OpenCodeRule } from './view';

// Source: PermissionConfig, and what each tool asks for, in OpenCode 1.19.5. Any other name may be a server's or a custom tool.
const NAMES = words(`
  read edit glob grep list bash task external_directory todowrite todoread question webfetch websearch codesearch lsp
  doom_loop skill plan_enter plan_exit`);

const MEANT = new Map([
  ...words('write patch apply_patch multiedit write_file edit_file').map((name) => [name, 'edit'] as const),
  ...words('shell terminal run_shell_command').map((name) => [name, 'bash'] as const),
  ['read_file', 'read'],
  ['fetch', 'webfetch'],
  ['agent', 'task'],
]);

function meantBy(tool: string): string | undefined {
  if (NAMES.includes(tool)) return undefined;
  const name = tool.replace(/\(.*/s, '');
  const close = name.includes('*') ? undefined : certainName(name, NAMES);
  // A short name that is one letter off may well be a custom tool's.
  return MEANT.get(sameSpelling(name, MEANT.keys()) ?? '') ?? (name.length > 4 ? close : sameSpelling(name, NAMES));
}

function unknownTools(file: SourceFile, config: FileConfig): Problem[] {
  return ruleSetsIn(file).flatMap((rules) => {
    const written = new Set(rules.map(({ tool, pattern = '*', decision }) => `${tool} ${pattern} ${decision}`));
    const onlyAllows = rules.every(({ decision }) => decision === 'allow');
    const problems = new Map<string, Problem>();
    for (const { tool, pattern = '*', decision, toolRange } of rules) {
      const meant = tool.startsWith('mcp__') ? 'server_tool' : meantBy(tool);
      if (meant === undefined || config.knows('tools', tool) || problems.get(tool)?.severity === 'warning') continue;
      // Most tools are allowed unless a rule says otherwise.
      const isHarmless = written.has(`${meant} ${pattern} ${decision}`) || onlyAllows;
      problems.set(tool, {
        ...toolRange,
        message: `${quote(tool)} is not a permission of OpenCode, so this ${decision === 'allow' ? 'grants' : 'restricts'} nothing`,
        help: tool.includes('(') ? `Write the pattern as a key under ${quote(meant)}.` : `Write ${quote(meant)}.`,
        severity: isHarmless ? 'info' : 'warning',
      });
    }
    return [...problems.values()];
  });
}

export function slipIn({
  action,
  pattern,
  decision,
}: Pick<OpenCodeRule, 'action' | 'pattern' | 'decision'>): Slip | undefined {
  if (pattern === undefined) return undefined;
  if (action === 'run') {
    const command = pattern.includes(':*') ? wordsBeforeStrayColon(pattern) : undefined;
    if (command !== undefined && pattern.startsWith(':*', command.length))
      return { reason: 'the colon is plain text in OpenCode', help: `Write ${quote(pattern.replace(':*', ' *'))}.` };
    return slipInCommand(pattern) ?? slipInCompound(pattern, 'OpenCode');
  }
  if (action !== 'read' && action !== 'write') return undefined;
  const reason = "OpenCode compares it with the path from the repository's root";
  if (pattern.startsWith('./')) return { reason, help: `Write ${quote(pattern.slice(2))}.` };
  if (pattern.endsWith('/'))
    return { reason: "a file's path does not end in '/'", help: `Write ${quote(`${pattern}*`)}.` };
  if (decision !== 'allow' && /^(?:~|\$HOME)?\//.test(pattern))
    return { reason, help: "Start from there, or use 'external_directory' for what lies outside." };
  return slipInPath(pattern);
}

function deadRules(file: SourceFile): Problem[] {
  return ruleSetsIn(file).flatMap((rules) =>
    rules.flatMap((rule) => {
      const slip = slipIn(rule);
      if (!slip) return file.root === '' ? sparesTop(rule, rules) : [];
      return {
        ...rule.keyRange,
        message: `${quote(rule.pattern ?? '')} has no effect: ${slip.reason}`,
        help: slip.help,
      };
    }),
  );
}

function sparesTop(
  { tool, action, pattern, decision, keyRange }: OpenCodeRule,
  rules: readonly OpenCodeRule[],
): Problem[] {
  if (decision !== 'deny' || (action !== 'read' && action !== 'write') || !pattern?.startsWith('**/')) return [];
  const atTop = pattern.slice('**/'.length);
  const isDenied = (rule: OpenCodeRule): boolean =>
    rule.decision === 'deny' && covers(rule.tool, tool) && covers(rule.pattern ?? '*', atTop);
  if (/^\**$/.test(atTop) || rules.slice(0, MOST_RIVALS).some(isDenied)) return [];
  const message = `${quote(pattern)} does not deny ${quote(atTop)} at the top: in OpenCode the path must hold that slash`;
  return [{ ...keyRange, message, help: `Deny ${quote(atTop)} too.` }];
}

const nameOf = ({ tool, pattern }: OpenCodeRule): string => quote(pattern ?? tool);

/** One misplaced catch-all undoes many rules, so the finding is on the rule that wins. */
function overriddenRules(file: SourceFile): Problem[] {
  return ruleSetsIn(file).flatMap((all) => {
    const rules = all.filter((rule) => rule.priority === undefined && !slipIn(rule) && !meantBy(rule.tool));
    const undone = new Map<OpenCodeRule, OpenCodeRule[]>();
    rules.forEach((rule, at) => {
      const winner = rules
        .slice(Math.max(at + 1, rules.length - MOST_RIVALS))
        .findLast(({ tool, pattern = '*' }) => covers(tool, rule.tool) && covers(pattern, rule.pattern ?? '*'));
      if (!winner || winner.decision === rule.decision) return;
      if (!undone.has(winner)) undone.set(winner, []);
      undone.get(winner)?.push(rule);
    });
    return [...undone].map(([winner, [first = winner, ...more]]) => ({
      ...winner.keyRange,
      message: `in OpenCode the last match wins, so ${nameOf(winner)} undoes the ${first.decision} rule for ${nameOf(first)}${more.length > 0 ? ` and ${counted(more.length, 'other')}` : ''}`,
      help: `Move ${nameOf(winner)} above the narrower rules.`,
    }));
  });
}

function serversNamedIn(file: SourceFile): NamedServer[] {
  return ruleSetsIn(file)
    .flat()
    .flatMap(({ tool, toolRange }) => {
      const name = /^([^_*]+)_\*$/.exec(tool)?.[1];
      return name === undefined ? [] : { name, ...toolRange };
    });
}

/** For the config and for agents. */
export const PERMISSION_CHECKS = { unknownTools, deadRules, overriddenRules, serversNamedIn };
