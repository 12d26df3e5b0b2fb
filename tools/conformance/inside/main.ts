// Runs in the sandbox: starts the stand-in model and the tool, and prints the observation.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { DRIVERS } from '../drivers';
import { offeredTools } from '../drivers/driver';
import type { Observation } from '../observation';
import { nativeCall, verdictOn } from './calls';
import type { Job } from './job';
import { starter, type Output } from './process';
import { filesIn } from './sent-files';
import { startStandIn } from './stand-in';
import { captures, linesOf, stringsIn } from './text';

function writeHome(home: string, files: Readonly<Record<string, string | object>>): void {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true });
    fs.writeFileSync(join(home, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

async function run(job: Job): Promise<Observation> {
  if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('the network is not loopback alone');
  const { options, root, home, scratch } = job;
  const driver = DRIVERS[job.tool];
  const cwd = join(root, options.cwd ?? '.');
  const calls = (options.calls ?? []).map((call) => nativeCall(call, driver, root));
  const model = await startStandIn(calls);
  const setting = { ...job, cwd, url: model.url, prompt: options.prompt ?? 'hello' };
  const launch = driver.launch(setting);
  const env = {
    HOME: home,
    PWD: cwd,
    TMPDIR: join(scratch, 'tmp'),
    PATH: [join(scratch, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    SHELL: '/bin/bash',
    NO_COLOR: '1',
    NODE_COMPILE_CACHE: join(job.unpacked, 'node'),
    MARK_VALUE: 'expanded',
    ...launch.env,
  };
  writeHome(home, launch.home);
  execFileSync('git', ['init', '--quiet', '--template=', root], { env });

  const start = starter(join(job.installed, 'node_modules/.bin', job.tool), cwd, env);
  const earlier: Output[] = [];
  for (const args of options.before ?? []) earlier.push(await start(args));
  const refusals = earlier.flatMap(({ exitCode, stderr }) => (exitCode === 0 ? [] : linesOf(stderr)));
  const output = await start([...launch.args, ...(options.args ?? [])]);
  const marks = fs.readFileSync(job.log, 'utf8');
  const tidy = (text: string): string =>
    stripVTControlCharacters(text)
      .replaceAll(`${root}/`, '')
      .replaceAll(root, '.')
      .replaceAll(home, '~')
      .replaceAll(scratch, '<scratch>')
      .replaceAll(job.installed, '<tool>')
      .replaceAll(job.unpacked, '<tool>')
      .replaceAll(model.url, '<model>');
  const textOf = (value: unknown): string =>
    tidy(stringsIn(value).join('\n')).replaceAll('&lt;', '<').replaceAll('&gt;', '>');
  const first = model.turns[0] ?? model.requests[0];
  const instructions = filesIn(textOf(first), job.texts);
  return {
    started: first !== undefined,
    exitCode: output.exitCode,
    problems: [...new Set([...refusals, ...driver.problems(output, setting)].map(tidy))].filter(Boolean),
    printed: earlier.map(({ stdout, stderr }) => tidy(stdout + stderr)),
    instructions,
    laterInstructions: filesIn(textOf(model.turns.at(-1)), job.texts).filter((path) => !instructions.includes(path)),
    tools: offeredTools(first).map(({ name }) => name),
    ...driver.listed({ sent: textOf(first), request: first, output }),
    ...(first && options.listCommands && driver.commands && { commands: await driver.commands(start, setting) }),
    servers: [...new Set(captures(tidy(marks), /^server ?(.*)$/gm))].sort(),
    hooks: captures(tidy(marks), /^hook (.*)$/gm).sort(),
    calls: calls.map((_, index) => {
      const result = model.results[index];
      const last = index === model.results.length ? driver.lastVerdict?.(output) : undefined;
      return { verdict: last ?? verdictOn(result, driver), text: tidy(result?.text ?? '') };
    }),
    sent: textOf(model.requests),
  };
}

run(JSON.parse(fs.readFileSync(process.argv[2] ?? '', 'utf8')) as Job).then(
  (observation) => process.stdout.write(JSON.stringify(observation), () => process.exit(0)),
  (error: Error) => process.stderr.write(error.message, () => process.exit(1)),
);
