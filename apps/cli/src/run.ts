import { failuresOf, plainLine, VERSION } from '@agentlint/api';
import { Command, CommanderError } from 'commander';
import { CHECK, SUBCOMMANDS, type Subcommand } from './commands';
import { printFailures, type Io } from './io';

const RUN_FAILED = 2;

/** Runs the command and gives its exit code. It never throws. */
export async function run(args: readonly string[], io: Io): Promise<number> {
  const [first, ...rest] = args;
  if (first === 'help') return run([...rest.slice(0, 1), '--help'], io);
  const named = SUBCOMMANDS.find(({ name }) => name === first);
  try {
    const command = named ? commandFor(named, io) : topCommand(io);
    const names = SUBCOMMANDS.map(({ name }) => name);
    (await (named ?? CHECK).load()).define(command, io, names);
    command.option('--no-color', 'turn colour off').on('option:no-color', () => (io.noColor = true));
    await command.parseAsync(named ? rest : args, { from: 'user' });
    return io.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : RUN_FAILED;
    printFailures(io, failuresOf(error));
    return RUN_FAILED;
  }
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
