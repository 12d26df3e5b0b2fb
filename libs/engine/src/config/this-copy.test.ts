import { createRequire } from 'node:module';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { offerThisCopy } from './this-copy';

it('stands in for the package only where it is not installed', () => {
  const files = {
    'running.js': "module.exports = 'running';",
    'installed/node_modules/agentlint/index.js': "module.exports = 'installed';",
  };
  return withTree({ files }, async (root) => {
    offerThisCopy(`${root}/running.js`);
    const from = (folder) => createRequire(`${root}/${folder}/rule.cjs`);
    expect([from('bare')('agentlint'), from('installed')('agentlint')]).toEqual(['running', 'installed']);
    expect(() => from('bare')('another')).toThrow('Cannot find module');
  });
});
