import { certainName, globToRegExp, type FileConfig, type Problem, type SourceFile } from '@agentlint/engine';
import { fact, type ToolFile } from '@agentlint/harness';
import type { Action, RulePermission } from '@agentlint/harness/model/types';
import { liftedByPattern, liftedByPrefix } from '@agentlint/harness/permissions/blanket';
import { MOST_RIVALS, type NamedServer } from '@agentlint/harness/permissions/checks';
import { matchesWildcards } from '@agentlint/harness/permissions/wildcards';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import { each, object, STRINGS } from '@agentlint/harness/shape';
import { itemsOf, quote, rangeOf, valueAt } from '@agentlint/syntax';
import { cursorDocs } from './sources';

// Sources: Cursor's docs (cli/reference/permissions, cli/reference/configuration), and public reports of its schema errors.

const ACTIONS = new Map<string, Action>([
  ['Shell', 'run'],
  ['Read', 'read'],
  ['Write', 'write'],
  ['WebFetch', 'fetch'],
  ['Mcp', 'call'],
]);
const TYPES = [...ACTIONS.keys(), 'WebSearch'];
const MEANT = new Map([
  ['Bash', 'Shell'],
  ['Edit', 'Write'],
  ['MultiEdit', 'Write'],
]);

const CLI_CONFIG: SettingsFormat = {
  shape: object({ permissions: object(each('allow deny', STRINGS), { required: ['allow', 'deny'] }) }),
  onBadValue: fact({ cost: 'tool-stops', unconfirmed: true }, cursorDocs('cli/reference/configuration')),
  ineffective: [
    remark(
      'version editor approvalMode sandbox model maxMode channel notifications network attribution display',
      "cannot be set by a project, and Cursor's CLI may refuse the file for it",
      'Move it to ~/.cursor/cli-config.json.',
    ),
  ],
  meant: { allow: 'permissions.allow', deny: 'permissions.deny' },
};

/** As the docs have it: a program, then perhaps `:` and a pattern for its arguments. Deny wins over allow. */
export function matchesCommand(pattern: string, [program = '', ...args]: readonly string[]): boolean {
  const colon = pattern.indexOf(':');
  if (colon < 0) return matchesWildcards(pattern, program);
  return (
    matchesWildcards(pattern.slice(0, colon), program) && matchesWildcards(pattern.slice(colon + 1), args.join(' '))
  );
}

/** `path` starts from the workspace, or is absolute. */
export const matchesPath = (pattern: string, path: string): boolean => globToRegExp(pattern).test(path);

function liftedBy(pattern: string): RulePermission['lifts'] {
  return /^\*+(?::\*)?$/.test(pattern) ? 'command-prompts' : (liftedByPattern(pattern) ?? liftedByPrefix(pattern));
}

function rulesIn({ data }: SourceFile): RulePermission[] {
  return (['allow', 'deny'] as const).flatMap((decision) =>
    itemsOf(valueAt(data, 'permissions', decision)).flatMap((node) => {
      if (node.type !== 'string') return [];
      const text = node.value;
      const [, tool = text, pattern] = /^([^(]+)\((.*)\)$/s.exec(text) ?? [];
      const action = ACTIONS.get(tool) ?? 'other';
      const lifts = decision === 'allow' && action === 'run' && pattern ? liftedBy(pattern) : undefined;
      return { type: 'rule', decision, action, tool, pattern, text, lifts, ...rangeOf(node) };
    }),
  );
}

function unknownTools(file: SourceFile, config: FileConfig): Problem[] {
  return rulesIn(file).flatMap((rule) => {
    const { tool, decision } = rule;
    if (TYPES.includes(tool) || config.knows('tools', tool)) return [];
    const verb = decision === 'allow' ? 'grant' : 'restrict';
    if (/^\w+\(/.test(tool)) {
      const message = `${quote(tool)} does not end with ')', so it may ${verb} nothing`;
      return { ...rangeOf(rule), message, help: 'Close the bracket, and write nothing after it.' };
    }
    const meant = MEANT.get(tool) ?? certainName(tool, TYPES);
    return {
      ...rangeOf(rule),
      message: `${quote(tool)} is not a type of permission in Cursor's docs, so this may ${verb} nothing`,
      help: meant
        ? `Did you mean ${quote(meant)}?`
        : 'Write Shell(…), Read(…), Write(…), WebFetch(…) or Mcp(server:tool).',
    };
  });
}

export function covers({ tool, action, pattern: wide }: RulePermission, inner: RulePermission): boolean {
  const narrow = inner.pattern;
  if (tool !== inner.tool || wide === undefined || narrow === undefined) return false;
  if (wide === narrow) return true;
  if (action === 'run') return !wide.includes(':') && matchesCommand(wide, narrow.split(/[: ]/));
  return (action === 'read' || action === 'write') && wide.endsWith('/**') && narrow.startsWith(wide.slice(0, -2));
}

function overriddenRules(file: SourceFile): Problem[] {
  const rules = rulesIn(file);
  const denied = rules.filter(({ decision }) => decision === 'deny').slice(0, MOST_RIVALS);
  return rules.flatMap((rule) => {
    const winner = rule.decision === 'allow' ? denied.find((one) => covers(one, rule)) : undefined;
    if (!winner) return [];
    return {
      ...rangeOf(rule),
      message: `${quote(rule.text)} never applies: in Cursor 'deny' wins, and ${quote(winner.text)} is there`,
      help: 'Narrow the deny rule, or remove this one.',
    };
  });
}

function serversNamedIn(file: SourceFile): NamedServer[] {
  return rulesIn(file).flatMap((rule) => {
    const name = rule.action === 'call' ? /^([^*:,]+)[:,]/.exec(rule.pattern ?? '')?.[1] : undefined;
    return name === undefined ? [] : { name, ...rangeOf(rule) };
  });
}

export const CLI_FILE: ToolFile<'cursor-cli'> = {
  id: 'cursor-cli',
  role: 'config',
  syntax: 'json',
  patterns: ['.cursor/cli.json'],
  settings: CLI_CONFIG,
  permissionsIn: rulesIn,
  unknownTools,
  overriddenRules,
  serversNamedIn,
};
