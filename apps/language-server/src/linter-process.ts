import { fork, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { LinterMessage, LinterOptions, Question, Questions } from './linter/messages';

export interface LinterSetup {
  /** The built entry of the process. */
  readonly linterFile: string;
  /** How long an answer may take before the process is ended. */
  readonly patienceMs: number;
  log(line: string): void;
  warn(message: string): void;
}

interface Waiting {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/**
 * The server's end of a linter's process, which starts when first asked. A process, unlike a thread, has streams of
 * its own, so nothing that a custom rule writes or starts can reach the protocol.
 */
export class LinterProcess {
  private child: ChildProcess | undefined;
  private waiting: Waiting | undefined;

  constructor(
    private readonly options: LinterOptions,
    private readonly setup: LinterSetup,
    private readonly onChange: () => void,
  ) {}

  /** Only after the last question has its answer. */
  async ask<Name extends keyof Questions>(
    name: Name,
    ...args: Parameters<Questions[Name]>
  ): Promise<Awaited<ReturnType<Questions[Name]>>> {
    const { patienceMs } = this.setup;
    const timer = setTimeout(() => this.stop(`took over ${patienceMs / 1000} seconds, and was stopped`), patienceMs);
    try {
      const answer = await new Promise((resolve, reject) => {
        this.waiting = { resolve, reject };
        (this.child ??= this.start()).send({ name, args } satisfies Question);
      });
      return answer as Awaited<ReturnType<Questions[Name]>>;
    } finally {
      clearTimeout(timer);
      this.waiting = undefined;
    }
  }

  stop(reason = 'was stopped'): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
    this.waiting?.reject(new Error(`the linter ${reason}. Check the custom rules, if any; the next edit tries again.`));
  }

  private start(): ChildProcess {
    const child = fork(this.setup.linterFile, [JSON.stringify(this.options)], {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    for (const input of [child.stdout, child.stderr]) if (input) createInterface({ input }).on('line', this.setup.log);
    const lost = (reason: string): void => void (child === this.child && this.stop(reason));
    return child
      .on('message', (message: LinterMessage) => child === this.child && this.receive(message))
      .on('error', (error) => lost(`could not be reached (${error.message})`))
      .on('exit', (code, signal) => lost(`ended early (${signal ?? `exit code ${code}`})`));
  }

  private receive(message: LinterMessage): void {
    if ('changed' in message) this.onChange();
    else if ('warning' in message) this.setup.warn(message.warning);
    else if ('error' in message) this.waiting?.reject(new Error(message.error));
    else if ('answer' in message) this.waiting?.resolve(message.answer);
  }
}
