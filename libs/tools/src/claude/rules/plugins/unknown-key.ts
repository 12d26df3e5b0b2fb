import { certainName, type SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import type { MismatchOf } from '@agentlint/harness/shape';
import { quote } from '@agentlint/syntax';
import { ENTRY_KEYS, isLspKind, PLUGIN_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { plugin } from './examples';
import { effectOf, isUnread, mismatchesOf } from './view';

/** Inside these an unknown key stops the plugin. Only the first has a list of keys that is known to be whole. */
const IN_LSP_SERVER = /^(?:plugins\[\d+\]\.)?lspServers\b/;
const IN_OPTION = /^(?:plugins\[\d+\]\.)?(?:userConfig|channels)\b/;

export default defineRule({
  id: 'plugins/unknown-key',
  severity: 'warning',
  kinds: PLUGIN_KINDS,
  description: 'A plugin manifest, a marketplace or LSP config has an unknown key. In an LSP server that is an error.',
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  examples: { wrong: plugin({ descripton: 'Release helpers' }), right: plugin({ description: 'Release helpers' }) },
  check(context) {
    const { file, report } = context;
    for (const mismatch of mismatchesOf(file, 'unknown-key')) {
      const { path, entry } = mismatch;
      const isTop = file.kind === 'plugin-manifest' && path === '';
      if (isTop && Object.hasOwn(ENTRY_KEYS, entry.key)) {
        const message = `${quote(entry.key)} belongs to a marketplace's entry, so Claude Code ignores it here`;
        report({ ...entry.keyRange, message, help: "Move it to the plugin's entry.", severity: 'info' });
        continue;
      }
      const refused = isRefused(file, mismatch);
      const doubt = IN_OPTION.test(path) ? 'Claude Code may not load the plugin' : 'Claude Code ignores it';
      // A plugin.json at the root may be another tool's too, with keys of its own.
      const problem = problemOf(context, isTop && isUnread(file) ? { ...mismatch, partial: true } : mismatch, {
        effect: refused ? effectOf(file, path) : doubt,
        list: 'manifestKeys',
      });
      if (problem) report({ ...problem, severity: refused && !isUnread(file) ? 'error' : undefined });
    }
  },
});

function isRefused(file: SourceFile, { path, entry, known }: MismatchOf<'unknown-key'>): boolean {
  if (isLspKind(file.kind) || IN_LSP_SERVER.test(path)) return true;
  return IN_OPTION.test(path) && certainName(entry.key, known) !== undefined;
}
