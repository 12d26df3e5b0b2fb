import { basename } from 'node:path';
import { childOf, nameOf } from '@agentlint/engine';
import { harnessOf } from '@agentlint/harness';
import { TOOLBOX } from '@agentlint/tools';
import { refuseExisting, sessionWith, toolsInUse, type FirstFiles, type Site } from './plan';

const SHARED = 'AGENTS.md';

const template = (title: string): string => `# ${title}

Say in a sentence or two what this code is for.

## Commands

List how to build it and how to run one test.

## Conventions

List what a newcomer would get wrong, and leave out what the code already shows.
`;

/** An AGENTS.md, and a file that imports it for each tool in use that would not load it. */
export function firstInstructions(site: Site): FirstFiles {
  const { folder } = site;
  const shared = { path: childOf(folder, SHARED), text: template(nameOf(folder) || basename(site.root)) };
  const kinds = TOOLBOX.kinds.filter(({ role, precedence }) => role === 'instructions' && precedence === 'by-name');
  const others = kinds.flatMap(({ patterns, personal }) => patterns.filter((path) => !personal?.includes(path)));
  refuseExisting(
    site,
    others.map((path) => childOf(folder, path)),
    "To let every tool see those instructions, run 'nx g agentlint:sync'.",
  );

  const { workspace } = sessionWith(site, [shared]);
  const blind = toolsInUse(site).filter((tool) => {
    const loaded = tool.load && harnessOf(tool, folder, workspace, { facets: ['instructions'] }).instructions.files;
    return loaded && !loaded.some(({ file }) => file === shared.path);
  });
  const importers = blind.flatMap(({ bridging }) =>
    bridging?.importMark ? { path: childOf(folder, bridging.file), text: `${bridging.importMark}${SHARED}\n` } : [],
  );
  const unreached = blind.filter(({ bridging }) => !bridging?.importMark);
  return {
    files: [shared, ...importers],
    notes: [
      `Fill in ${shared.path}.`,
      ...unreached.map(({ name }) => `${name} does not load it. 'agentlint context' says why.`),
    ],
  };
}
