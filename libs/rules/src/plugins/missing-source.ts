import { childOf, relativePath, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { listing } from '@agentlint/harness/plugins/examples';
import { MARKETPLACE_KINDS } from '@agentlint/harness/plugins/manifests';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { missingSources, sourcesOf, type WrittenPath } from './paths';

const withoutManifest: Reference<WrittenPath[]> = ({ file, workspace }) => {
  const { needsManifest, manifests = [] } = formatOf(file).marketplace ?? {};
  return file.derive(sourcesOf).filter(({ objection, manifest: { node, root } }) => {
    if (objection || root === undefined || !needsManifest?.(node) || workspace.status(root) !== 'folder') return false;
    return manifests.every((path) => workspace.status(childOf(root, path)) === 'missing');
  });
};

export default defineRule({
  id: 'plugins/missing-source',
  severity: 'error',
  kinds: MARKETPLACE_KINDS,
  description:
    'A marketplace entry points at a folder that does not exist, or that lacks a manifest which the tool needs.',
  source: claudeDocs('plugins/marketplace-reference'),
  references: { missing: missingSources, withoutManifest },
  examples: { wrong: listing({ source: './releasekit' }), right: listing({}) },
  check({ file, references, report }) {
    const refuse = ({ node, manifest }: WrittenPath, fact: string, help: string): void => {
      const subject = `the folder ${quote(node.value)}`;
      report({ ...rangeOf(node), ...worded(file, `${manifest.prefix}source`, subject, { fact, help }) });
    };
    const [own] = relativePath(file.root, file.path).split('/');
    for (const source of references.missing) {
      const help = source.nearest
        ? `Did you mean ${quote(source.nearest)}?`
        : `The path starts from the folder that holds ${own}/.`;
      refuse(source, 'does not exist', help);
    }
    for (const source of references.withoutManifest) {
      refuse(source, 'holds no manifest', `Add ${formatOf(file).marketplace?.manifests[0]} to it.`);
    }
  },
});
