import { expect, it } from 'vitest';
import { withTree } from '@agentlint/api';
import { askNxForGraph } from './ask-nx';

it('says that there is no Nx workspace', async () => {
  await expect(withTree({}, askNxForGraph)).rejects.toThrow('there is no nx.json');
});

it('passes on what Nx says when it fails', async () => {
  const files = {
    'nx.json': {},
    'node_modules/nx/package.json': { bin: { nx: 'nx.js' } },
    'node_modules/nx/nx.js': 'console.error("Two projects are named api"); process.exitCode = 1;',
  };
  await expect(withTree({ files }, askNxForGraph)).rejects.toThrow('Two projects are named api');
});
