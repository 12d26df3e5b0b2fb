import type { Problem, SourceFile } from '@agentlint/engine';
import { kindOf, type Toolbox } from '@agentlint/harness';
import { nameOf, withoutComments, type HookCode } from '@agentlint/harness/hooks/code';
import { folderVariablesOf, rootExpressionOf } from '@agentlint/harness/hooks/dialects';
import { clientOf, hooksOf } from '@agentlint/harness/hooks/view';
import { rangeOf, textOf, type Range, type ShellCommand } from '@agentlint/syntax';
import { readsInput } from './standard-input';

interface Use extends Range {
  readonly name: string;
  readonly fallback?: string;
}

/** The names that tutorials give to a hook's input and to its folders, after the name of any tool. */
function guessedNames({ tools }: Toolbox): Record<'input' | 'folder' | 'any', RegExp> {
  const prefix = `(?:${tools.map(({ id }) => id.toUpperCase()).join('|')})_`;
  const input = `${prefix}(?:FILE(?:_PATHS?)?|EVENT_TYPE|HOOK_(?:INPUT|EVENT)|USER_PROMPT)|(?:${prefix})?TOOL_(?:NAME|PARAMS|ARGS|OUTPUT|RESULT|INPUT\\w*)`;
  const folder = `${prefix}(?:PROJECT|WORKSPACE|WORKING|PLUGIN|SKILL)_(?:DIR|ROOT|PATH|DATA)|workspace(?:Folder|Root)`;
  return {
    input: new RegExp(`^(?:${input})$`),
    folder: new RegExp(`^(?:${folder})$`),
    any: new RegExp(`${prefix}|TOOL_|workspace`),
  };
}

const FROM_ENVIRONMENT = /(?:os\.environ(?:\.get\(|\[)|getenv\(|process\.env(?:\.|\[)|\bENV\[)\\?['"]?(\w+)/g;
/** In a command, these can only be meant as the file or command of the call. */
const PLAIN_INPUT = /^(?:file(?:_?paths?|name)?|tool_(?:name|input)|command)$/i;
const MAY_ASSIGN = new Set(['eval', 'source', '.']);

/** The first variable that the code relies on and that nothing sets. */
export function unsetVariableIn(file: SourceFile, code: HookCode): Problem | undefined {
  const { dialect } = hooksOf(file);
  const names = kindOf(file).toolbox.derive(guessedNames);
  const { text, script, place } = code;
  if (script ? !names.any.test(text) : !/\$|env/.test(text)) return undefined;
  const uses = usesIn(code);
  for (const name of new Set(uses.map((use) => use.name))) {
    const isInput = names.input.test(name) || (!script && PLAIN_INPUT.test(name));
    const isFolder = names.folder.test(name) && !isGiven(file, name);
    if (!isInput && (script || !(isFolder || dialect.variables?.unset?.includes(name)))) continue;
    const own = uses.filter((use) => use.name === name);
    const [first] = own;
    if (!first || isAssigned(name, file, code) || (isInput ? hasOtherInput(code, own) : isOptional(code, own)))
      continue;
    return place(first, {
      message: `${clientOf(file)} does not set $${name} for this hook, so it is empty`,
      help: isFolder
        ? `Start the path from ${rootExpressionOf(dialect)}.`
        : "Read the JSON on standard input, as with 'jq'.",
    });
  }
  return undefined;
}

function isGiven(file: SourceFile, name: string): boolean {
  const { dialect, inPlugin } = hooksOf(file);
  // A plugin gets its folders under several names, and in a skill they stand for the skill's own.
  const mayHaveOwnFolder = inPlugin || file.syntax === 'markdown';
  return folderVariablesOf(dialect).includes(name) || (mayHaveOwnFolder && /_PLUGIN_(?:ROOT|DATA)$/.test(name));
}

function usesIn({ text, commands = [] }: HookCode): Use[] {
  const parts = commands.flatMap(({ words, assignments }) => [...assignments, ...words]).flatMap((word) => word.parts);
  const lookups = /env/i.test(text) ? [...withoutComments(text).matchAll(FROM_ENVIRONMENT)] : [];
  const looked = lookups.map(({ 0: written, 1: name = '', index }) => ({
    name,
    start: index + written.length - name.length,
    end: index + written.length,
  }));
  const inShell = parts.flatMap((part) =>
    part.type === 'variable' ? { name: part.name, fallback: part.fallback, ...rangeOf(part) } : [],
  );
  // A here-string's word is not among its command's.
  const hereStrings = text.includes('<<<') ? [...text.matchAll(/<<< *"?\$\{?(\w+)[}"\s]/g)] : [];
  const fed = hereStrings.map(({ 0: written, 1: name = '', index }) => ({
    name,
    start: index,
    end: index + written.length,
  }));
  return [...inShell, ...fed, ...looked];
}

/** By the code, by the command that starts it, or by an `env` of the file. */
function isAssigned(name: string, file: SourceFile, { text, commands, script }: HookCode): boolean {
  const assignment = new RegExp(`(?<![\\w$])${name}=|\\b(?:read|for)\\b[\\w -]{0,200} ${name}\\b`);
  if (commands && assignment.test(text)) return true;
  const readsOthers = (command: ShellCommand): boolean =>
    MAY_ASSIGN.has(nameOf(command)) && !textOf(text, command).includes(name);
  if (commands?.some(readsOthers)) return true;
  return file.text.includes(`"${name}"`) || (script !== undefined && assignment.test(file.text));
}

/** Code that tries the variable and then standard input or an argument works. */
function hasOtherInput(code: HookCode, uses: readonly Use[]): boolean {
  const { text, script } = code;
  if (uses.some(({ fallback }) => fallback?.includes('$'))) return true;
  return (
    readsInput(code) &&
    (script !== undefined || /\s-[nz] /.test(text) || uses.some(({ fallback }) => fallback !== undefined))
  );
}

/** It has a default, is tested first, or is read by a program that may do either. */
function isOptional({ text }: HookCode, uses: readonly Use[]): boolean {
  return uses.some(
    ({ fallback, start }) =>
      fallback !== undefined || text[start] !== '$' || /-[nz] +"?$/.test(text.slice(Math.max(0, start - 6), start)),
  );
}
