import { foldersUp, parentOf, type Finding, type Subject } from '@agentlint/engine';
import { otherReadersOf, type HarnessKind, type Tool, type ToolId } from '@agentlint/harness';
import type { PackageContexts, PlacedFinding } from '@agentlint/report';
import { TOOLBOX } from '@agentlint/tools';

const QUOTED = /(?<!\w)'.*?'(?!\w)/g;

const kindsOf = (subject: Subject | undefined): HarnessKind[] =>
  TOOLBOX.kinds.filter(({ id }) => subject?.roles.some(({ kind }) => kind === id));

/** Gives each finding to the nearest package around its file, and to the tools that it is about. */
export function placeFindings(
  findings: readonly Finding[],
  packages: readonly PackageContexts[],
  subjects: readonly Subject[],
): PlacedFinding[] {
  const byDirectory = new Map(packages.map((one) => [one.directory, one]));
  const byPath = new Map(subjects.map((subject) => [subject.path, subject]));
  return findings.map((finding) => {
    const directory = foldersUp(parentOf(finding.file)).find((folder) => byDirectory.has(folder)) ?? '';
    const tools = toolsOf(finding, kindsOf(byPath.get(finding.file)), byDirectory.get(directory)?.contexts ?? []);
    return { ...finding, directory, platforms: tools.filter(({ load }) => load).map(({ id }) => id) };
  });
}

function toolsOf(
  { file, rule, message }: Finding,
  kinds: readonly HarnessKind[],
  contexts: PackageContexts['contexts'],
): Tool[] {
  const words = message.replace(QUOTED, '');
  const named = TOOLBOX.tools.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(words));
  const owners = kinds.flatMap(({ tool }) => tool ?? []);
  // These say who misses a file, or who has too much.
  if (named.length > 0 && (rule.startsWith('context/') || owners.length === 0)) return named;

  const sharers = new Set<ToolId>(kinds.flatMap(otherReadersOf).map(({ id }) => id));
  const others = contexts
    .filter(({ platform, inUse, files }) => inUse && (sharers.has(platform) || files.some((one) => one.file === file)))
    .map(({ platform }) => TOOLBOX.tool(platform));
  const readers = [...new Set([...owners, ...others])];
  // A message may also name the tool whose key was borrowed, and which never reads this file.
  const namedReaders = readers.filter((tool) => named.includes(tool));
  if (namedReaders.length > 0) return namedReaders;
  const author = TOOLBOX.tools.find(({ rules }) => rules?.some(({ id }) => id === rule));
  return author && readers.includes(author) ? [author] : readers;
}
