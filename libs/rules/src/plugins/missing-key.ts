import { nameOf, type Fix, type SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { quote, type MapNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { plugin } from '@agentlint/harness/plugins/examples';
import { isKebabCase } from '@agentlint/harness/plugins/manifests';
import { mismatchesOf, reportRefused } from './view';

export default defineRule({
  id: 'plugins/missing-key',
  severity: 'error',
  kinds: kindsWith('plugin'),
  description: 'A plugin manifest, a marketplace or LSP config lacks a required key.',
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  examples: { wrong: { files: { '.claude-plugin/plugin.json': { version: '1.0.0' } } }, right: plugin({}) },
  check(context) {
    const { file } = context;
    for (const mismatch of mismatchesOf(file, 'missing-key')) {
      const isOwnName =
        !kindOf(file).isCatalog && mismatch.key === 'name' && mismatch.path === '' && !mismatch.misspelt;
      reportRefused(context, mismatch, isOwnName ? { fix: nameAfterFolder(file, mismatch.map) } : undefined);
    }
  },
});

/** The folder's name is what a plugin without a manifest is called. The workspace's own differs between clones. */
function nameAfterFolder({ root, text }: SourceFile, { start, entries: [first] }: MapNode): Fix | undefined {
  const name = nameOf(root);
  if (!isKebabCase(name)) return undefined;
  const gap = first ? text.slice(start + 1, first.keyRange.start) : '';
  const added = `${gap}"name": "${name}"${first ? ',' : ''}`;
  return { title: `Name the plugin ${quote(name)}`, edits: [{ start: start + 1, end: start + 1, text: added }] };
}
