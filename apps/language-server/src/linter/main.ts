// The entry of the process that lints one workspace. Custom rules run here, away from the protocol's streams.
import { causeOf } from '@agentlint/api';
import { Linter } from './linter';
import type { LinterMessage, LinterOptions, Question } from './messages';

const send = (message: LinterMessage): void => void process.send?.(message);

const linter = new Linter(JSON.parse(process.argv[2] ?? '') as LinterOptions, send);

process.on('message', ({ name, args }: Question) => {
  (Reflect.apply(linter[name], linter, args) as Promise<unknown>).then(
    (answer) => send({ answer }),
    (error: unknown) => send({ error: causeOf(error) }),
  );
});
// A custom rule can throw from a timer or a promise, where no caller catches it.
process.on('uncaughtException', (error) => send({ warning: `a custom rule failed: ${causeOf(error)}` }));
process.on('disconnect', () => process.exit());
