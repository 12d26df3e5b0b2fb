import { defineRule, kindsWhere } from '@agentlint/harness';
import { outdatedVersions, statesVersion } from '../versions';
import { REPOSITORY } from './suggestion';

const PACKAGE = { 'package.json': { dependencies: { next: '^16.0.0' } } };

export default defineRule({
  id: 'drift/version-outdated',
  severity: 'warning',
  // Skills, agents and commands are mostly about a framework in general.
  kinds: kindsWhere(({ role, syntax }) => syntax === 'markdown' && (role === 'instructions' || role === 'rule')),
  description: 'Instructions state a version of a framework or runtime that the project has left behind.',
  source: REPOSITORY,
  when: statesVersion,
  references: { outdatedVersions },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nThe site is built with Next.js 14.\n', ...PACKAGE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nThe site is built with Next.js 16.\n', ...PACKAGE } },
  },
  check({ references, report }) {
    for (const { range, product, stated, declared, manifest } of references.outdatedVersions) {
      report({
        ...range,
        message: `this says ${product} ${stated}, but ${manifest} has ${declared}, so an agent will write for the old version`,
        help: `Write ${product} ${declared}, or leave the version to ${manifest}.`,
      });
    }
  },
});
