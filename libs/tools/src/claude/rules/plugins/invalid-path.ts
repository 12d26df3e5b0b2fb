import type { Problem } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { quote, rangeOf, stringAt, type StringNode } from '@agentlint/syntax';
import { componentFaultOf, componentPathsOf, EXTENSIONS, manifestsOf } from '../../plugins/manifests';
import { foundWithoutPrefix, sourceFaultOf } from '../../plugins/references';
import { MANIFEST_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { AGENT, plugin } from './examples';
import { effectOf, reportIn } from './view';

type Fault = NonNullable<ReturnType<typeof componentFaultOf>>;

export default defineRule({
  id: 'plugins/invalid-path',
  severity: 'error',
  kinds: MANIFEST_KINDS,
  description: "A path in a manifest or marketplace lacks './', leaves its folder, or names the wrong kind of file.",
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  references: { found: foundWithoutPrefix },
  examples: {
    wrong: plugin({ agents: ['team/reviewer.md'] }, { 'team/reviewer.md': AGENT }),
    right: plugin({ agents: ['./team/reviewer.md'] }, { 'team/reviewer.md': AGENT }),
  },
  check(context) {
    const { file, references } = context;
    const refuse = (key: string, node: StringNode, fault: Fault | undefined): void => {
      if (!fault) return;
      const { message, help } = explain(key, fault);
      const edits = [{ start: node.start + 1, end: node.start + 1, text: './' }];
      reportIn(context, {
        ...rangeOf(node),
        message: `${quote(node.value)} in ${quote(key)} ${message}, so ${effectOf(file)}`,
        help,
        fix: fault === 'unprefixed' && references.found.has(node) ? { title: "Add './'", edits } : undefined,
      });
    };
    for (const manifest of file.derive(manifestsOf)) {
      for (const path of componentPathsOf(manifest)) refuse(path.key, path.node, componentFaultOf(path));
      const source = manifest.isEntry ? stringAt(manifest.node, 'source') : undefined;
      if (source) refuse('source', source, sourceFaultOf(file.data, source.value));
    }
  },
});

function explain(key: string, fault: Fault): Pick<Problem, 'message' | 'help'> {
  const isSource = key === 'source';
  const from = isSource ? 'the folder that holds .claude-plugin/' : "the plugin's root";
  if (fault === 'file') return { message: 'is a file, not a folder', help: 'Name the folder that holds SKILL.md.' };
  if (fault === 'extension')
    return { message: `is not a ${EXTENSIONS[key]?.join(' or ')} file`, help: 'Name each file; a folder is refused.' };
  if (fault === 'outside')
    return {
      message: isSource ? "is absolute or has '..'" : 'lies outside the plugin',
      help: `Keep the files below ${from}, and start the path there with './'.`,
    };
  const remote = isSource
    ? ' A remote plugin needs an object, such as { "source": "github", "repo": "owner/name" }.'
    : '';
  return { message: "does not start with './'", help: `Write './' and the path from ${from}.${remote}` };
}
