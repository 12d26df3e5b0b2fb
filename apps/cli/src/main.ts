#!/usr/bin/env node
// First, so that it starts before the engine loads.
import { standby } from './standby';
import { adoptPool, causeOf, claimProcess, failuresOf, InputError } from '@agentlint/api';
import { printFailures, type Io } from './io';
import { run } from './run';

const readerGone = new AbortController();

const io: Io = {
  get cwd() {
    try {
      return process.cwd();
    } catch (error) {
      throw new InputError({ message: `Cannot use the current folder: ${causeOf(error)}` });
    }
  },
  env: process.env,
  // Node sets the stream up when it is first asked for, and few commands need it.
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  signal: readerGone.signal,
  exitCode: 0,
};

let outputFailed = false;

// A reader that stops early, such as `head`, is no failure: the exit code still tells what was found.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  readerGone.abort();
  if (error.code === 'EPIPE' || outputFailed) return;
  outputFailed = true;
  printFailures(io, [{ message: `Cannot write the output: ${causeOf(error)}` }]);
});
process.stderr.on('error', () => {});

// A custom rule can throw from a timer or a promise, where no caller catches it.
process.on('uncaughtException', (error) => {
  printFailures(io, failuresOf(error));
  void exit(2);
});

/** A slow pipe must drain first, and a timer that a custom rule left running must not keep the process alive. */
async function exit(code: number): Promise<void> {
  process.exitCode = Math.max(code, Number(process.exitCode ?? 0));
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((drained) => stream.write('', () => setImmediate(drained)));
  }
  process.exit(io.alwaysExitsZero ? 0 : outputFailed ? 2 : process.exitCode);
}

claimProcess();
if (standby) adoptPool(standby);
void run(process.argv.slice(2), io).then(exit);
