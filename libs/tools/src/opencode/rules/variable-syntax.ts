import { defineRule } from '@agentlint/harness';
import { variablesIn } from '@agentlint/harness/mcp/variables';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, exactRangeInString, quote, rangeOf, stringsIn, textOf, valueAt } from '@agentlint/syntax';
import { opencodePackage } from '../sources';

const FOREIGN_FORMS = ['$NAME', '${NAME}', '${env:NAME}'];

/** Elsewhere a `$` has a meaning: in templates, formatter commands and permission patterns. */
const PLAIN_KEYS = ['model', 'small_model', 'username', 'instructions', 'enterprise'];

const config = (apiKey: string): object => ({ provider: { anthropic: { options: { apiKey } } } });

export default defineRule({
  id: 'opencode/variable-syntax',
  severity: 'warning',
  kinds: ['opencode-config'],
  description: "OpenCode's config refers to a variable as '${NAME}' or '$NAME', where only '{env:NAME}' is filled in.",
  source: opencodePackage('config loader'),
  fixable: true,
  examples: {
    wrong: { files: { 'opencode.json': config('${ANTHROPIC_API_KEY}') } },
    right: { files: { 'opencode.json': config('{env:ANTHROPIC_API_KEY}') } },
  },
  check({ file, report }) {
    const { data } = parsedConfig(file);
    // A provider's address has variables of its own.
    const options = entriesOf(valueAt(data, 'provider'))
      .flatMap((provider) => entriesOf(valueAt(provider.value, 'options')))
      .filter((option) => option.key !== 'baseURL');
    const nodes = [...PLAIN_KEYS.map((key) => valueAt(data, key)), ...options.map((option) => option.value)];
    for (const node of nodes.flatMap((one) => stringsIn(one))) {
      for (const variable of variablesIn(node.value)) {
        if (!FOREIGN_FORMS.includes(variable.form)) continue;
        const written = textOf(node.value, variable);
        const range = exactRangeInString(file.text, node, variable);
        const text = `{env:${variable.name}}`;
        report({
          ...(range ?? rangeOf(node)),
          message: `OpenCode does not fill in ${quote(written)}, so those characters are used as they stand`,
          help: `Write ${quote(text)}.`,
          fix:
            range && !variable.hasDefault
              ? { title: `Change to ${quote(text)}`, edits: [{ ...range, text }] }
              : undefined,
        });
      }
    }
  },
});
