import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { entriesOf, entryOf, itemsOf, quote, rangeOf, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { manifestsOf } from '@agentlint/harness/plugins/manifests';
import { isLspKind, LSP_KINDS, MANIFEST_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { plugin } from '@agentlint/harness/plugins/examples';
import { outcomeAt } from '@agentlint/harness/plugins/objections';
import { wrapperOf } from '../../plugins/formats';

export default defineRule({
  id: 'plugins/lsp-server',
  severity: 'error',
  kinds: [...LSP_KINDS, ...MANIFEST_KINDS],
  description: "An LSP server's command holds arguments, its extensions lack their dot, or its file has a wrapper.",
  source: claudeDocs('plugins-reference'),
  fixable: true,
  examples: {
    wrong: plugin({}, { '.lsp.json': { go: { command: 'gopls serve', extensionToLanguage: { go: 'go' } } } }),
    right: plugin(
      {},
      { '.lsp.json': { go: { command: 'gopls', args: ['serve'], extensionToLanguage: { '.go': 'go' } } } },
    ),
  },
  check({ file, report }) {
    for (const problem of problemsIn(file)) {
      const { effect, severity } = outcomeAt(file, 'plugins[].lspServers');
      report({ ...problem, message: `${problem.message}, so ${effect}`, severity });
    }
  },
});

function* problemsIn(file: SourceFile): Generator<Problem> {
  const wrapper = wrapperOf(file);
  if (wrapper)
    yield {
      ...wrapper.keyRange,
      message: `${quote(wrapper.key)} is taken for a server's name`,
      help: 'Put the servers at the top level.',
    };
  const inline = file.derive(manifestsOf).map(({ node }) => valueAt(node, 'lspServers'));
  const maps = isLspKind(file.kind) ? [wrapper?.value ?? file.data] : inline.flatMap((one) => [one, ...itemsOf(one)]);
  for (const { value } of maps.flatMap(entriesOf)) yield* problemsInServer(value);
}

function* problemsInServer(server: Node): Generator<Problem> {
  const command = stringAt(server, 'command');
  if (command?.value === '') yield { ...rangeOf(command), message: "'command' is empty", help: 'Name the program.' };
  if (command?.value.includes(' ') && !command.value.startsWith('/'))
    yield {
      ...rangeOf(command),
      message: `the command ${quote(command.value)} has a space`,
      help: "Put its arguments in 'args'.",
    };

  const extensions = valueAt(server, 'extensionToLanguage');
  if (extensions?.type === 'map' && extensions.entries.length === 0)
    yield {
      ...rangeOf(extensions),
      message: "'extensionToLanguage' is empty",
      help: 'Add an entry such as ".go": "go".',
    };
  for (const { key, keyRange } of entriesOf(extensions)) {
    if (key.startsWith('.')) continue;
    const edits = [{ start: keyRange.start + 1, end: keyRange.start + 1, text: '.' }];
    yield {
      ...keyRange,
      message: `the extension ${quote(key)} does not start with a dot`,
      help: 'Write it as ".go".',
      fix: /^\w+$/.test(key) && !entryOf(extensions, `.${key}`) ? { title: 'Add the dot', edits } : undefined,
    };
  }
}
