import {
  slipInCommand,
  slipInCompound,
  slipInPath,
  wordsBeforeStrayColon,
  type Slip,
} from '@agentlint/harness/permissions/slips';
import { quote } from '@agentlint/syntax';
import { SHELL_TOOLS, type RuleParts } from './rule-syntax';

/** Why the specifier of a well-formed rule matches nothing that its author can have meant. */
export function slipIn({ tool, specifier }: RuleParts): Slip | undefined {
  if (specifier === undefined) return undefined;
  if (/^[^(]*\)[, ]+[A-Z]\w+\(/.test(specifier)) {
    return { reason: 'several rules in one string are read as one', help: 'Give each a string of its own.' };
  }
  if (SHELL_TOOLS.includes(tool) && /:\*, ?\w/.test(specifier)) {
    return { reason: 'several commands in one rule are read as one', help: `Give each a '${tool}(…)' of its own.` };
  }
  if (SHELL_TOOLS.includes(tool)) return colonSlip(tool, specifier) ?? commandSlip(tool, specifier);
  if (tool === 'Read' || tool === 'Edit') return slipInPath(specifier) ?? pathSlip(specifier);
  if (tool !== 'WebFetch' || !/^domain:.*[/,|{"' ]/.test(specifier)) return undefined;
  return { reason: 'Claude Code compares it with the host alone', help: 'Write one host in each rule, with no path.' };
}

function colonSlip(tool: string, pattern: string): Slip | undefined {
  const instead = (meant: string): string => `Write ${quote(`${tool}(${meant})`)}.`;
  if (pattern.endsWith(':*')) {
    const prefix = pattern.slice(0, -2);
    if (/(?<!\\)\*/.test(prefix)) {
      const help = instead(prefix.endsWith('*') ? prefix : `${prefix}*`);
      return { reason: "before a final ':*', another '*' is plain text", help };
    }
    if (prefix.endsWith(' ')) return { reason: "a space stands before ':*'", help: instead(`${prefix}*`) };
  }
  const words = wordsBeforeStrayColon(pattern);
  const rest = words === undefined ? '' : pattern.slice(words.length + 1);
  if (!/^(?:\*.|-| \*)/.test(rest)) return undefined;
  return {
    reason: "':*' is a wildcard only at the end, so this colon must be in the command",
    help: instead(`${words} ${rest.trimStart().replace(/:\*$/, ' *')}`),
  };
}

function commandSlip(tool: string, pattern: string): Slip | undefined {
  // An exact command and a prefix are compared with the whole line too.
  const hasWildcard = pattern.replace(/[: ]\*$/, '').includes('*');
  return (
    slipInCommand(pattern) ?? (tool === 'Bash' && hasWildcard ? slipInCompound(pattern, 'Claude Code') : undefined)
  );
}

function pathSlip(pattern: string): Slip | undefined {
  // A drive is named for Windows alone.
  if (/^[a-z]:/i.test(pattern)) return undefined;
  if (/\\\w|(?:^|[\w*])\\\.|^[.~]\\|\\\*\*|\w\\\*/.test(pattern)) {
    return { reason: 'a backslash separates no folders on Linux and macOS', help: "Write '/'." };
  }
  if (/(?:^|\/)\.\.\//.test(pattern)) {
    return { reason: "Claude Code does not follow '..' in a rule", help: "Start the path with '//' or '~/'." };
  }
  if (/^@[\w.-]*\.\w+$|^(?:path|file):/.test(pattern)) {
    return { reason: 'what stands before the path is read as part of its name', help: 'Write the path alone.' };
  }
  const folder = /(?:^|\/)\[((?:\.{3})?[a-z]{2,})\]\//i.exec(pattern)?.[1];
  if (folder === undefined) return undefined;
  return { reason: 'square brackets stand for one of the letters in them', help: `Write ${quote(`?${folder}?`)}.` };
}
