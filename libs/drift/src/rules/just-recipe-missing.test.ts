import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './just-recipe-missing';

const tester = testerFor(rule);
const JUSTFILE = `set shell := ["bash", "-c"]
url := "http://a"
import 'just/more.just'
mod docs
alias b := build

[group('a')]
@build mode="a:b" *rest: deps
  echo body: text
`;
const running = (command, more = {}) => ({
  files: { justfile: JUSTFILE, 'just/more.just': 'lint:\n', 'AGENTS.md': `Run \`${command}\`.`, ...more },
});

it.each(['url', 'set', 'body', 'deps'])('marks %s', async (name) => {
  expect(await tester.marked(running(`just ${name} now`))).toEqual([name]);
});

it.each(['just build release', 'just b', 'just url=x lint', 'just docs::serve', 'just --list', 'just -f other gone'])(
  'accepts %j',
  async (command) => {
    expect(await tester.messages(running(command))).toEqual([]);
  },
);

it('is silent where an import is not in the repository', async () => {
  expect(await tester.messages(running('just gone', { justfile: "a:\nimport '~/a.just'\n" }))).toEqual([]);
});
