import { relativePath, resolvePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { ELSEWHERE, type MissingPath } from '@agentlint/harness/settings/paths';
import { words } from '@agentlint/harness/shape';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { FILE_KEYS } from '../settings';
import { codexDocs } from '../sources';

const unreadable: Reference<(MissingPath & { readonly fault: string })[]> = ({ file, workspace, config }) =>
  words(FILE_KEYS).flatMap((key) => {
    const node = stringAt(file.data, key);
    if (!node || config.shipped || ELSEWHERE.test(node.value)) return [];
    const path = resolvePath(file.folder, node.value);
    const found = { range: rangeOf(node), written: node.value };
    const status = workspace.status(path);
    if (status === 'folder') return { ...found, fault: 'is a folder' };
    if (status === 'file' && workspace.read(path)?.trim() === '') return { ...found, fault: 'is empty' };
    if (status !== 'missing') return [];
    const fromRoot = resolvePath(file.root, node.value);
    const nearest = workspace.isFile(fromRoot) ? fromRoot : workspace.nearest(path);
    return { ...found, fault: 'does not exist, seen from .codex/', nearest };
  });

const tree = (path: string): Record<string, string> => ({
  '.codex/config.toml': `model_instructions_file = "${path}"\n`,
  'docs/base.md': 'Keep answers brief.\n',
});

export default defineRule({
  id: 'codex/missing-file',
  severity: 'error',
  kinds: ['codex-config'],
  description: "A file that Codex's config names, such as its model_instructions_file, is missing or empty.",
  source: codexDocs('config-reference'),
  references: { unreadable },
  examples: { wrong: { files: tree('docs/base.md') }, right: { files: tree('../docs/base.md') } },
  check({ file, references, report }) {
    for (const { range, written, fault, nearest } of references.unreadable) {
      report({
        ...range,
        message: `${quote(written)} ${fault}, so Codex does not start`,
        help: nearest
          ? `Did you mean ${quote(relativePath(file.folder, nearest))}?`
          : 'Name a file that has text in it, or remove the key.',
      });
    }
  },
});
