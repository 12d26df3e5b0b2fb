import { listing, marketplace } from '@agentlint/harness/plugins/examples';
import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './version-mismatch';

const tester = testerFor(rule);
const manifest = (version) => ({ 'release-kit/.claude-plugin/plugin.json': { name: 'release-kit', version } });

it("marks the entry's version, and names the one that counts", async () => {
  const tree = listing({ version: '2.0.0' }, manifest('1.0.0'));
  expect(await tester.marked(tree)).toEqual(['"2.0.0"']);
  expect(await tester.messages(tree)).toEqual([expect.stringContaining("says '1.0.0'")]);
});

it('accepts a version in one place only, and several entries for one folder', async () => {
  expect(await tester.findings(listing({ version: '2.0.0' }, manifest()))).toEqual([]);
  expect(await tester.findings(listing({}, manifest('1.0.0')))).toEqual([]);
  const plugins = ['a', 'b'].map((name) => ({ name, source: './release-kit', version: '2.0.0' }));
  expect(await tester.findings(marketplace({ plugins }, manifest('1.0.0')))).toEqual([]);
});
