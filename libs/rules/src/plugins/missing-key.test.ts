import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { listing, marketplace, plugin } from '@agentlint/harness/plugins/examples';
import rule from './missing-key';

const tester = testerFor(rule);

it('names what an option, a source and a marketplace lack', async () => {
  const has = (text) => [expect.stringContaining(text)];
  expect(await tester.messages(plugin({ userConfig: { token: { type: 'string', description: 'A token' } } }))).toEqual(
    has("'userConfig.token' has no 'title'"),
  );
  expect(await tester.messages(listing({ source: { source: 'git-subdir', url: 'a' } }))).toEqual(has("has no 'path'"));
  expect(await tester.messages(marketplace({ owner: undefined }))).toEqual(has("has no 'owner'"));
});

it('needs only the name', async () => {
  expect(await tester.findings(plugin({}))).toEqual([]);
});

it('names a plugin after its folder, in the layout of the file', async () => {
  const path = 'kit/.claude-plugin/plugin.json';
  expect(await tester.fixed({ files: { [path]: '{\r\n\t"version": "1"\r\n}' } })).toEqual({
    [path]: '{\r\n\t"name": "kit",\r\n\t"version": "1"\r\n}',
  });
  expect(await tester.fixed({ files: { '.claude-plugin/plugin.json': '{}' } })).toEqual({});
});

it('reports a misspelt required key once, at that key', async () => {
  const files = { '.claude-plugin/plugin.json': '{ "nmae": "kit" }' };
  expect(await tester.marked({ files })).toEqual(['"nmae"']);
  expect(await tester.fixed({ files })).toEqual({ '.claude-plugin/plugin.json': '{ "name": "kit" }' });
});
