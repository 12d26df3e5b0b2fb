#!/usr/bin/env node
import { causeOf, failuresOf } from '@agentlint/api';
import { printFailures, type Io } from './io';
import { run } from './run';

// Node sets up each standard stream when it is first asked for, which a short run can feel.
const io: Io = {
  get cwd() {
    return process.cwd();
  },
  env: process.env,
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  exitCode: 0,
};

const readerGone = new AbortController();

// A reader that stops early, such as `head`, is no failure: the exit code still tells what was found.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return readerGone.abort();
  printFailures(io, [{ message: `Cannot write the output: ${causeOf(error)}` }]);
  process.exit(2);
});
process.stderr.on('error', () => {});

// A custom rule can throw from a timer or a promise, where no caller catches it.
process.on('uncaughtException', (error) => {
  printFailures(io, failuresOf(error));
  process.exit(2);
});

// Setting the code, and not calling exit, lets a slow pipe drain.
void run(process.argv.slice(2), Object.assign(io, { signal: readerGone.signal })).then((code) => {
  process.exitCode = code;
});
