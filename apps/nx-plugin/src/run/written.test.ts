import fs from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { withTree } from '@agentlint/api';
import { hiddenOutput } from '../after-tasks';
import { DAEMON_VARIABLE } from '../environment';
import { INPUTS_PROJECT } from '../own-projects';
import { REPORTS_FOLDER } from '../plan/types';
import { agent, project } from '../testing/samples';
import { stageRun } from '../testing/staged-nx';
import { writtenUnderDaemon } from './written';

const [AGENT, SCRIPT] = ['libs/a/.claude/agents/reviewer.md', 'libs/b/stop.sh'];
const hooks = { Stop: [{ hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/stop.sh' }] }] };
const FILES = {
  '.gitignore': '.nx\n.agentlint/reports\n',
  ...project('libs/a', 'a'),
  ...project('libs/b', 'b'),
  [AGENT]: agent(),
  'libs/b/.claude/settings.json': { hooks },
  [SCRIPT]: '#!/bin/sh\nexit 0\n',
};
const FIXING = { options: { fix: true }, argv: ['--fix'] };
const ALL = `\nagentlint: Changed 2 files:\n  ${AGENT}\n  ${SCRIPT}\n`;
const reportsIn = (root) => fs.readdirSync(`${root}/${REPORTS_FOLDER}`).map((name) => `${REPORTS_FOLDER}/${name}`);

afterEach(() => vi.unstubAllEnvs());

it('lists in each task the files that its fixes changed, and only in that run', () =>
  withTree({ files: FILES }, async (root) => {
    const lists = (outcomes) =>
      ['a', 'b', 'agentlint-workspace'].map((name) => /^Changed[^]*/m.exec(outcomes[name].output)?.[0]);
    expect(lists(await stageRun(root, FIXING))).toEqual([
      `Changed 1 file:\n  ${AGENT}\n`,
      `Changed 1 file:\n  ${SCRIPT}\n`,
      undefined,
    ]);
    expect(lists(await stageRun(root, FIXING))).toEqual([undefined, undefined, undefined]);
  }));

it('repeats them after the run, since Nx hides what a passing task prints', () =>
  withTree({ files: FILES }, async (root) => {
    const outcomes = Object.values(await stageRun(root, FIXING));
    const task = { outputs: reportsIn(root) };
    const taskResults = outcomes.map(({ output }) => ({ status: 'success', terminalOutput: output, task }));
    expect(await hiddenOutput({ workspaceRoot: root, taskResults })).toBe(ALL);

    const context = { root, taskGraph: { tasks: { task } } };
    expect(writtenUnderDaemon(outcomes, context)).toBe('');
    vi.stubEnv(DAEMON_VARIABLE, 'true');
    expect(writtenUnderDaemon(outcomes, context)).toBe(ALL);
    const last = (options) => [{ request: { project: INPUTS_PROJECT.name, options } }];
    expect(writtenUnderDaemon(last({ fix: true }), context)).toBe(ALL);
    expect(writtenUnderDaemon(last({}), context)).toBe('');
  }));

it('points to the command for the fixes that a task does not apply', () =>
  withTree({ files: { ...FILES, 'libs/b/.claude/settings.json': { hooks: { stop: hooks.Stop } } } }, async (root) => {
    const { b } = await stageRun(root);
    expect(b.output).toContain("1 more finding can be fixed with the command 'agentlint --fix-aggressive'\n");
  }));
