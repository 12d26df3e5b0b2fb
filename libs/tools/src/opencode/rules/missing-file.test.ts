import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-file';

const tester = testerFor(rule);

it('points at the placeholder and suggests the nearest file', async () => {
  const files = { '.opencode/opencode.json': { username: 'Team {file:./nmae.txt}' }, '.opencode/name.txt': 'a' };
  expect(await tester.marked({ files })).toEqual(['{file:./nmae.txt}']);
  expect(await tester.findings({ files })).toMatchObject([{ help: "Did you mean 'name.txt'?" }]);
});

it('follows an unquoted one', async () => {
  expect(await tester.marked({ files: { 'opencode.json': '{ "tools": {file:tools.json} }' } })).toEqual([
    '{file:tools.json}',
  ]);
});

it('does not judge home, ignored, outside or variable paths, nor comments', async () => {
  const text =
    '{\n// {file:gone}\n"instructions": ["{file:~/key}", "{file:.env}", "{file:../key}", "{file:{env:KEY}}"] }';
  expect(await tester.findings({ files: { 'opencode.json': text, '.gitignore': '.env\n' } })).toEqual([]);
});
