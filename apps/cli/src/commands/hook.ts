import { answerHook, failuresOf } from '@agentlint/api';
import type { Command } from 'commander';
import { notify, printFailures, type Io } from '../io';

export function define(command: Command, io: Io): void {
  io.alwaysExitsZero = true;
  command.action(async () => {
    if (io.stdin.isTTY) return notify(io, "This reads a tool's hook event. 'agentlint init --hooks TOOLS' sets it up.");
    try {
      const chunks: Buffer[] = [];
      for await (const chunk of io.stdin) chunks.push(Buffer.from(chunk));
      const { answer, failures } = await answerHook(Buffer.concat(chunks).toString(), io.cwd);
      if (answer) io.stdout.write(`${JSON.stringify(answer)}\n`);
      printFailures(io, failures);
    } catch (error) {
      printFailures(io, failuresOf(error));
    }
  });
}
