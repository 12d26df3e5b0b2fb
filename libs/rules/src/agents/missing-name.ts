import { nameOf, type Reference, type Workspace } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { stemOf } from '@agentlint/harness/markdown/header';
import { declaredNames } from '@agentlint/harness/markdown/names';
import { claudeDocs } from '../citations';
import { setField } from '../frontmatter/edits';
import { AGENT, AGENT_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { lacking, lacks } from '../frontmatter/missing-keys';
import { agentsExpecting, whenLacking } from './kinds';

function repeatedFileNames(key: string, workspace: Workspace): ReadonlySet<string> {
  const [kind = '', root = ''] = key.split('\0');
  const names = workspace.filesOfKind(kind, root).map(nameOf).sort();
  return new Set(names.filter((name, at) => name === names[at + 1]));
}

/** The file's own name, where no other agent has it or could be given it by the same fix. */
const freeName: Reference<string | undefined> = ({ file, workspace }) => {
  const name = stemOf(file);
  if (!lacks(file, 'name') || !/^[a-z][a-z\d_-]*$/.test(name)) return undefined;
  const hasTwin = workspace.shared(repeatedFileNames, `${file.kind}\0${file.root}`).has(file.name);
  return hasTwin || declaredNames(file.kind, file.root, workspace).has(name) ? undefined : name;
};

export default defineRule({
  id: 'agents/missing-name',
  severity: 'error',
  strict: 'error',
  kinds: agentsExpecting('name'),
  description: "An agent has no 'name'. A warning in a plugin, where the file's name stands in.",
  source: claudeDocs('sub-agents'),
  fixable: true,
  references: { freeName },
  examples: { wrong: withHeader(AGENT, 'description: Reviews a change'), right: withHeader(AGENT, AGENT_HEADER) },
  check({ file, references: { freeName: name }, report }) {
    if (!lacks(file, 'name')) return;
    const { severity, effect } = whenLacking(file, 'no-name');
    report(
      lacking(file, 'name', effect, {
        severity: severity === 'error' ? undefined : severity,
        help: name ? `Add 'name: ${name}'.` : "Add a 'name' of lowercase letters and hyphens that no other agent has.",
        fix: name === undefined ? undefined : setField(file, 'name', name),
      }),
    );
  },
});
