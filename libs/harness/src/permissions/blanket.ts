import type { Permission } from '../model/types';

const SHELL =
  /^(?:(?:ba|z|da|k|fi)?sh(?: -[celix]+)*|(?:pwsh|powershell)(?: -(?:c|command|noprofile))*|cmd(?: \/c)?|env)$/i;
const INLINE_CODE = /^(?:python[\d.]* -c|(?:node|bun) (?:-e|-p|--eval)|(?:ruby|perl) -e|php -r|deno eval)$/;
const AS_ROOT = /^(?:(?:sudo|doas)(?: -[a-z])*(?: [\w/.]+(?: -\S+)*)?|su(?: -c?)?)$/i;

/** What is given up by allowing every command that starts with these words. */
export function liftedByPrefix(prefix: string): Permission['lifts'] {
  const command = prefix.trim().replace(/^(?:\/usr)?(?:\/local)?\/bin\//, '');
  if (AS_ROOT.test(command)) return 'prompts-as-root';
  return SHELL.test(command) || INLINE_CODE.test(command) ? 'prompts-by-proxy' : undefined;
}

/** The same for a pattern that ends in a wildcard, such as `sh -c *`. */
export function liftedByPattern(pattern: string): Permission['lifts'] {
  return /\*["']?$/.test(pattern) ? liftedByPrefix(pattern.replace(/(?::| ["']?)?\*\*?["']?$/, '')) : undefined;
}
