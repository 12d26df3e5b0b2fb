import { PassThrough } from 'node:stream';
import { run } from '../../apps/cli/src/run';

export interface CommandSetting {
  /** Makes all three streams a terminal. */
  readonly terminal?: boolean;
  readonly env?: Readonly<Record<string, string>>;
  /** All that the user types. */
  readonly input?: string;
  readonly signal?: AbortSignal;
  /** Called with all that has been printed so far. */
  onOutput?(stdout: string, stderr: string): void;
}

export interface CommandOutcome {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the command in this process. */
export async function agentlint(
  cwd: string,
  args: readonly string[] = [],
  setting: CommandSetting = {},
): Promise<CommandOutcome> {
  const { terminal: isTTY, env = { NO_COLOR: '1' }, input, signal, onOutput } = setting;
  const printed = { stdout: '', stderr: '' };
  const capture = (name: keyof typeof printed): PassThrough =>
    Object.assign(new PassThrough(), {
      isTTY,
      write(text: string): boolean {
        printed[name] += text;
        onOutput?.(printed.stdout, printed.stderr);
        return true;
      },
    });
  const stdin = Object.assign(new PassThrough().end(input), { isTTY });
  const code = await run(args, {
    cwd,
    env,
    stdin,
    stdout: capture('stdout'),
    stderr: capture('stderr'),
    signal,
    exitCode: 0,
  });
  return { code, ...printed };
}

/** A custom rule that objects to a word in AGENTS.md, as the source of an object. `FIXME` is an error with a fix. */
export function wordRule(word: string): string {
  return `{
    id: 'house/no-word', alias: 'H1', severity: 'warning', kinds: ['agents-md'], description: 'Keeps a word out.',
    fixable: true, source: { title: 'House style', url: 'https://example.com/style' },
    options: { limit: { default: 3, description: 'How many.' } },
    examples: { wrong: { files: { 'AGENTS.md': 'Wrong text\\n' } }, right: { files: { 'AGENTS.md': 'Right text\\n' } } },
    check({ file, report }) {
      for (const { 0: found, index: start } of file.text.matchAll(/${word}|FIXME|DROP/g)) {
        const end = start + found.length;
        const fix = { title: 'Replace it', edits: [{ start, end, text: 'done' }], only: found === 'DROP' ? 'aggressive' : undefined };
        report({ start, end, message: 'found ' + found, help: 'Say it plainly.', ...(found !== '${word}' && { severity: 'error', fix }) });
      }
    },
  }`;
}

/** The files that put `wordRule('TODO')` in force. */
export const WORD_RULE_FILES = {
  'agentlint.json': { plugins: ['./house.cjs'] },
  'house.cjs': `module.exports = { rules: [${wordRule('TODO')}] };\n`,
};
