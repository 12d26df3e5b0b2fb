import type { Report } from '@agentlint/api';
import { TOOLBOX } from '@agentlint/tools';
import { evidenceByRule } from '../../apps/cli/src/evidence.generated';

const evidence = evidenceByRule();

/** The errors in files of a tool that can be run, where the rule's page neither has an observation nor says why not. */
export function unobservedErrors({ findings, files }: Report): string[] {
  return findings.flatMap(({ rule, severity, file }) => {
    const kind = files.find((one) => one.file === file)?.kind;
    const tool = TOOLBOX.kinds.find(({ id }) => id === kind)?.tool;
    // A policy is the team's own demand, and no claim about a tool.
    if (severity !== 'error' || rule.startsWith('policy/') || !tool?.npmPackage) return [];
    const isAnswered = evidence[rule]?.some((sentence) => sentence.split(':')[0]?.includes(tool.name));
    return isAnswered ? [] : `${rule} in ${tool.name}`;
  });
}
