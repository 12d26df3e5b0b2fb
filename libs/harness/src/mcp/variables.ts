import type { Range } from '@agentlint/syntax';
import type { VariableForm } from './dialects';

/** A variable in a string, in any tool's syntax. The range is in that string. */
export interface Variable extends Range {
  readonly form: VariableForm;
  readonly name: string;
  readonly hasDefault: boolean;
}

// A bare name counts only in capitals and at the start of a word: `$filter` in an address and `pa$SWORD` are text.
const VARIABLE = /\$\{([^{}]{1,200})\}|\{env:(\w{1,200})\}|(?<![\w$\\])\$([A-Z_][A-Z\d_]+)\b/g;
const EDITOR_VARIABLE = /^(?:workspaceFolder(?:Basename|:.+)?|workspaceRoot|userHome|pathSeparator|\/)$/;

export function variablesIn(text: string): Variable[] {
  if (!text.includes('$') && !text.includes('{env:')) return [];
  return [...text.matchAll(VARIABLE)].flatMap(({ 0: whole, 1: braced, 2: prefixed, 3: bare, index }) => {
    const found = braced === undefined ? plain(prefixed ? '{env:NAME}' : '$NAME', prefixed ?? bare) : inBraces(braced);
    return found ? [{ ...found, start: index, end: index + whole.length }] : [];
  });
}

function plain(form: VariableForm, name = ''): Omit<Variable, keyof Range> {
  return { form, name, hasDefault: false };
}

function inBraces(inner: string): Omit<Variable, keyof Range> | undefined {
  if (EDITOR_VARIABLE.test(inner)) return plain('editor', inner);
  const [, prefix, id] = /^(env|input):(?!-)([\w.-]+)$/.exec(inner) ?? [];
  if (prefix) return plain(prefix === 'env' ? '${env:NAME}' : '${input:id}', id);
  const [, name, fallback] = /^([A-Z_][A-Z\d_]*)(:-.*)?$/.exec(inner) ?? [];
  return name ? { form: '${NAME}', name, hasDefault: fallback !== undefined } : undefined;
}
