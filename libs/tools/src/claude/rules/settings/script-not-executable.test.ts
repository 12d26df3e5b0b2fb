import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './script-not-executable';

const tester = testerFor(rule);
const SCRIPT = '#!/bin/sh\ndate\n';
const running = (command) => ({
  files: { '.claude/settings.json': { statusLine: { type: 'command', command } }, 'status.sh': SCRIPT },
});

it('reports a script that is started directly, and sets its bit', async () => {
  expect(await tester.marked(running('./status.sh --short'))).toEqual(['./status.sh']);
  expect(await tester.fixed(running('./status.sh'), { aggressive: true })).toEqual({ 'status.sh': SCRIPT });
});

it('accepts one that an interpreter runs', async () => {
  expect(await tester.findings(running('sh ./status.sh'))).toEqual([]);
});
