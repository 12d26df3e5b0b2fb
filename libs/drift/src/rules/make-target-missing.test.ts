import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import rule from './make-target-missing';

const tester = testerFor(rule);
const MAKEFILE = `URL := http://a:1
include mk/*.mk
-include .env local.mk
define HELP
usage: text
endef
build \\
  pack: deps # gone: no
\techo body: text
test-%:
export-data::
`;
const running = (command, more = {}) => ({
  files: {
    Makefile: MAKEFILE,
    'mk/a.mk': 'lint:\n',
    'fw/Makefile': 'flash:\n',
    'AGENTS.md': `Run \`${command}\`.`,
    ...more,
  },
});

it('marks each missing target', async () => {
  expect(await tester.marked(running('make usage build gone body URL=1 deps flash'))).toEqual([
    'usage',
    'gone',
    'body',
    'deps',
    'flash',
  ]);
  expect(await tester.marked(running('make -C fw build'))).toEqual(['build']);
  expect(await tester.findings(running('make biuld'))).toMatchObject([{ help: "Did you mean 'build'?" }]);
});

it.each([
  ['make -j 4 build pack lint test-cart export-data V=1', {}],
  ['make pack', { Makefile: MAKEFILE.replaceAll('\n', '\r\n') }],
  ['cd fw && make flash', {}],
  ['make -f other.mk gone', {}],
  ['make sure it works', {}],
  ['make hello', { 'hello.c': '' }],
  ['make gone', { Makefile: '# Empty\n' }],
  ['make gone', { Makefile: 'a:\n$(APPS): a\n' }],
  ['make gone', { Makefile: 'a:\n$(eval $(call rules))\n' }],
  ['make gone', { Makefile: 'a:\ninclude $(TOP)/rules.mk\n' }],
  ['make gone', { Makefile: 'a:\n.DEFAULT:\n' }],
])('accepts %j with %j', async (command, more) => {
  expect(await tester.messages(running(command, more))).toEqual([]);
});

it('reads slashes between targets as a choice', async () => {
  const naming = (goal) => ({
    files: { 'AGENTS.md': `# Shop\n\nRun \`make ${goal}\`.\n`, Makefile: 'lint:\n\ttrue\ntest:\n\ttrue\n' },
  });
  expect(await tester.marked(naming('lint/test'))).toEqual([]);
  expect(await tester.marked(naming('lint/fix'))).toEqual(['lint/fix']);
});
