import { failuresOf, plainLine, VERSION } from '@agentlint/api';
import { Command, CommanderError } from 'commander';
import { CHECK, SUBCOMMANDS, type Subcommand } from './commands';
import { printFailures, type Io } from './io';

const RUN_FAILED = 2;
const NAMES = SUBCOMMANDS.map(({ name }) => name);

/** Runs the command and gives its exit code. It never throws. */
export async function run(args: readonly string[], io: Io): Promise<number> {
  const [first, ...rest] = args;
  if (first === 'help') return run([...rest.slice(0, 1), '--help'], io);
  try {
    const index = await commandIndex(args, io);
    const named = SUBCOMMANDS.find(({ name }) => name === args[index]);
    const command = await defined(named, io);
    await command.parseAsync(
      args.filter((_, at) => at !== index),
      { from: 'user' },
    );
    return io.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : RUN_FAILED;
    printFailures(io, failuresOf(error));
    return RUN_FAILED;
  }
}

/** Where the command's name is among the arguments, or -1. */
async function commandIndex(args: readonly string[], io: Io): Promise<number> {
  const index = args.findIndex((word) => NAMES.includes(word));
  if (index <= 0) return index;
  if (!args[0]?.startsWith('-')) return -1;
  // Defining a command may set fields of `io`, and this one may not be the one that runs.
  const scratch = Object.create(io) as Io;
  const { lateCommandIndex } = await import('./late-command');
  return lateCommandIndex(args, io, async (subcommand) => (await defined(subcommand, scratch)).options);
}

async function defined(named: Subcommand | undefined, io: Io): Promise<Command> {
  const command = named ? commandFor(named, io) : topCommand(io);
  (await (named ?? CHECK).load()).define(command, io, NAMES);
  return command.option('--no-color', 'turn colour off').on('option:no-color', () => (io.noColor = true));
}

function commandFor({ name, summary }: Pick<Subcommand, 'name' | 'summary'>, io: Io): Command {
  const fullName = `agentlint ${name}`.trim();
  return new Command(fullName)
    .description(summary)
    .exitOverride()
    .helpOption('-h, --help', 'show this help')
    .showHelpAfterError(`Run '${fullName} --help' for the usage.`)
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: (text, write) =>
        write(
          text
            .replace(/^error:/, 'agentlint:')
            .split('\n')
            .map(plainLine)
            .join('\n'),
        ),
    });
}

/** Without a subcommand it is `check`, and its help also lists the others. */
function topCommand(io: Io): Command {
  const summary = 'Lints the files that steer AI coding agents.';
  return commandFor({ name: '', summary }, io)
    .usage('[command] [options] [path...]')
    .version(VERSION, '-v, --version', 'show the version')
    .addHelpText('after', () =>
      [
        '\nCommands:',
        ...SUBCOMMANDS.map((one) => `  ${one.name.padEnd(10)}${one.summary}`),
        "\n'agentlint COMMAND --help' shows a command's options.",
        'Exit codes: 0 no error, 1 errors or too many warnings, 2 the run itself failed.',
      ].join('\n'),
    );
}
