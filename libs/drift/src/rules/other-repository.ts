import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { figure, quote } from '@agentlint/syntax';
import { weighedPaths } from '../paths';
import { REPOSITORY } from './suggestion';

const GUIDES = ['billing', 'login', 'mail', 'search', 'upload'].map((name) => `guides/${name}.md`);
const INDEX = { 'AGENTS.md': `# Shop\n\n${GUIDES.map((path) => `- [A guide](${path})\n`).join('')}` };

export default defineRule({
  id: 'drift/other-repository',
  severity: 'info',
  kinds: PROSE_KINDS,
  description: 'Most of the paths that a file names do not exist, so it seems to be about another repository.',
  source: REPOSITORY,
  references: { weighedPaths },
  examples: {
    wrong: { files: INDEX },
    right: { files: { ...INDEX, ...Object.fromEntries(GUIDES.map((path) => [path, '# A guide\n'])) } },
  },
  check({ references, report }) {
    const { foreign } = references.weighedPaths;
    if (!foreign) return;
    const { range, name, live, dead } = foreign;
    report({
      ...range,
      wholeFile: true,
      message: `${figure(dead)} of this file's ${figure(live + dead)} paths do not exist, such as ${quote(name)}, so it seems to be about another repository`,
      help: "If it is about this one, bring it up to date. If you publish it for others, list it under 'shipped' in agentlint.json.",
    });
  },
});
