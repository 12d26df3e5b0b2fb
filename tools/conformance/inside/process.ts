import { spawn } from 'node:child_process';

const TIME_LIMIT_SECONDS = 180;

export interface Output {
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** For a tool that keeps running, such as a server. */
export interface Conversation {
  readonly input?: string;
  /** Called with all output so far. The tool is stopped once this gives true. */
  isDone(stdout: string): boolean | Promise<boolean>;
}

export type Start = (args: readonly string[], conversation?: Conversation) => Promise<Output>;

/** Each start gets a process group of its own, which ends with it. */
export function starter(program: string, cwd: string, env: Readonly<Record<string, string>>): Start {
  return (args, conversation) =>
    new Promise((resolve, reject) => {
      const child = spawn(program, args, { cwd, env, detached: true });
      let [stdout, stderr] = ['', ''];
      const stop = (): void => {
        try {
          if (child.pid) process.kill(-child.pid, 'SIGKILL');
        } catch {
          // The group has ended already.
        }
      };
      // A slow machine must not pass for a tool that does not start.
      const timer = setTimeout(() => {
        reject(new Error(`it had not ended after ${TIME_LIMIT_SECONDS} s. ${stderr}`));
        stop();
      }, TIME_LIMIT_SECONDS * 1000);
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        stdout += text;
        Promise.resolve(conversation?.isDone(stdout)).then((isDone) => isDone && stop(), reject);
      });
      child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text));
      // A tool that stops at once closes its input.
      child.stdin.on('error', () => {});
      if (conversation) child.stdin.write(conversation.input ?? '');
      else child.stdin.end();
      child.on('error', reject).on('exit', stop);
      child.on('close', (exitCode) => {
        clearTimeout(timer);
        resolve({ exitCode, stdout, stderr });
      });
    });
}
