import { serve } from '@agentlint/language-server';
import { Option, type Command } from 'commander';
import type { Io } from '../io';

export function define(command: Command, io: Io): void {
  command
    .option('--stdio', 'speak on stdin and stdout (the default)')
    // VS Code's client adds this, and the protocol library reads it from the command line itself.
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .action(() => serve({ input: io.stdin, output: io.stdout }));
}
