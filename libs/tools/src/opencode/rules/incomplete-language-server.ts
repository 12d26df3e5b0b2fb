import { defineRule } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { words } from '@agentlint/harness/shape';
import { entriesOf, entryOf, quote, valueAt } from '@agentlint/syntax';
import { opencodePackage } from '../sources';

/** OpenCode knows the extensions of these. */
const BUILT_IN = [
  'php intelephense',
  ...words(`astro bash biome clangd clojure-lsp csharp dart deno dockerfile elixir-ls eslint fsharp gleam gopls
    haskell-language-server jdtls julials kotlin-ls lua-ls nixd ocaml-lsp oxlint prisma pyright razor ruby-lsp rust
    sourcekit-lsp svelte terraform texlab tinymist ty typescript vue yaml-ls zls`),
];

const config = (shop: object): object => ({ lsp: { shop } });

export default defineRule({
  id: 'opencode/incomplete-language-server',
  severity: 'error',
  kinds: ['opencode-config'],
  description: "A language server in OpenCode's config has no 'command', or is not built in and has no 'extensions'.",
  source: opencodePackage('config loader'),
  examples: {
    wrong: { files: { 'opencode.json': config({ extensions: ['.shop'] }) } },
    right: { files: { 'opencode.json': config({ command: ['shop-lsp'], extensions: ['.shop'] }) } },
  },
  check({ file, report }) {
    for (const { key, keyRange, value } of entriesOf(valueAt(parsedConfig(file).data, 'lsp'))) {
      const disabled = valueAt(value, 'disabled');
      if (value.type !== 'map' || (disabled && (disabled.type !== 'boolean' || disabled.value))) continue;
      if (!entryOf(value, 'command')) {
        const message = `${quote(key)} has no 'command', so OpenCode stops with a config error`;
        report({
          ...keyRange,
          message,
          help: 'Add the program and its arguments as a list, even for a built-in server.',
        });
      } else if (!entryOf(value, 'extensions') && !BUILT_IN.includes(key)) {
        const message = `${quote(key)} is not built in and has no 'extensions', so OpenCode drops it and does not say so`;
        report({ ...keyRange, message, help: 'List the file extensions that it serves.', severity: 'warning' });
      }
    }
  },
});
