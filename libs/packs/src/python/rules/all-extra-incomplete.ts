import { quote } from '@agentlint/syntax';
import { fold } from '../distributions';
import { ALL_EXTRA, type Manifest } from '../manifest';
import { definePythonRule } from './define';
import { tides, YAML_EXTRA } from './example';

export default definePythonRule({
  id: 'python/all-extra-incomplete',
  severity: 'warning',
  description: 'The extra named all lacks what another extra installs.',
  examples: {
    wrong: tides({}, `${YAML_EXTRA}all = []\n`),
    right: tides({}, `${YAML_EXTRA}all = ["tides[yaml]"]\n`),
  },
  checkProject({ project: { manifest }, report }) {
    const all = manifest?.extras.find(({ name }) => fold(name) === ALL_EXTRA);
    if (!manifest || !all) return;
    const installed = installedByAll(manifest);
    const missing = manifest.extras
      .flatMap(({ requirements }) => requirements)
      .filter((one) => !manifest.isSelf(one) && !installed.has(fold(one.name)));
    if (missing.length === 0) return;
    const names = new Map(missing.map(({ name }) => [fold(name), quote(name)]));
    report({
      ...all.range,
      message: `the extra 'all' does not install ${[...names.values()].join(', ')}, which another extra does`,
      help: `Add what is missing, or list the other extras as "${manifest.name ?? 'project'}[a,b]".`,
    });
  },
});

/** `project[a,b]` brings those groups, and the ones that they bring in turn. */
function installedByAll(manifest: Manifest): Set<string> {
  const byName = new Map(manifest.extras.map(({ name, requirements }) => [fold(name), requirements]));
  const groups = new Set([ALL_EXTRA]);
  const installed = new Set<string>();
  for (const group of groups) {
    for (const requirement of byName.get(group) ?? []) {
      if (manifest.isSelf(requirement)) for (const extra of requirement.extras) groups.add(fold(extra));
      else installed.add(fold(requirement.name));
    }
  }
  return installed;
}
