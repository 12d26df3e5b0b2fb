import { captures } from '../inside/text';
import { printedBy } from './isolated';
import { namesIn } from './json-schema';
import type { Lists } from './lists';

const WITH_CHOICES = ['contextTier', 'mergeStrategy'];

/** `copilot config` refuses a key or a value by listing the valid ones. */
export function copilot(version: string): Lists {
  const refusal = (key: string, list: RegExp): string[] => {
    const printed = printedBy('copilot', version, `git init -q; ! copilot config --repo ${key} '?' 2>&1`);
    return captures(captures(printed, list).join(), /(\w+)/g);
  };
  const keys = { '': refusal('theme', /a repository can override: (.*)/g) };
  const values = Object.fromEntries(WITH_CHOICES.map((key) => [key, refusal(key, /Expected one of: (.*)/g)]));
  // Unpacked by the runs above.
  const schema = JSON.parse(
    printedBy('copilot', version, 'cat "$XDG_CACHE_HOME"/copilot/pkg/*/*/schemas/api.schema.json'),
  ) as object;
  return {
    keys,
    values,
    serverFields:
      namesIn(schema, '#/definitions/McpServerConfigStdio', '#/definitions/McpServerConfigHttp').keys[''] ?? [],
    hookEvents: namesIn(schema, '#/definitions/HookType').values[''] ?? [],
  };
}
