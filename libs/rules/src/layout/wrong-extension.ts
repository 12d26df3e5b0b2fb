import { withHeader } from '@agentlint/harness/markdown/examples';
import { cursorDocs } from '../citations';
import { nearMissRule } from './near-miss-rule';

export default nearMissRule('extension', {
  id: 'layout/wrong-extension',
  description: "A file in a tool's folder has an ending that the tool passes over, such as .md in .cursor/rules.",
  source: cursorDocs('rules'),
  effect: 'passes over files with this ending here, so it never loads this one',
  examples: {
    wrong: withHeader('.cursor/rules/style.md', 'alwaysApply: true'),
    right: withHeader('.cursor/rules/style.mdc', 'alwaysApply: true'),
  },
});
