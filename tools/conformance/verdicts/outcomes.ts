import { parseShell } from '@agentlint/syntax';
import { printedBy } from '../lists/isolated';
import type { Call, Verdict } from '../observation';
import { observe } from '../observe';
import { FIXTURES } from './calls';
import type { Letter, Tested } from './record';
import { SERVER, type Files } from './rules';

export interface Run {
  readonly tool: Tested;
  readonly version: string;
  readonly folder: string;
  readonly calls: readonly string[];
  readonly files: Files;
}

/** The file that declares the server, what else a run needs in it, and the name of the server's tool. */
const SETUPS: Readonly<Record<Tested, { file: string; holds: object; ping: string } | undefined>> = {
  claude: { file: '.mcp.json', holds: { mcpServers: { docs: SERVER } }, ping: 'mcp__docs__ping' },
  codex: undefined,
  opencode: {
    file: 'opencode.json',
    holds: {
      mcp: { docs: { type: 'local', command: [SERVER.command] } },
      experimental: { continue_loop_on_deny: true },
    },
    ping: 'docs_ping',
  },
  // From the 30th turn it would ask the model whether it is in a loop.
  gemini: {
    file: '.gemini/settings.json',
    holds: { mcpServers: { docs: SERVER }, model: { disableLoopDetection: true } },
    ping: 'mcp_docs_ping',
  },
  copilot: { file: '.mcp.json', holds: { mcpServers: { docs: SERVER } }, ping: 'docs-ping' },
};

/** All that the tool is started in. */
export function treeOf(tool: Tested, files: Files): { files: Files } {
  const setup = SETUPS[tool];
  const own = setup && { [setup.file]: { ...(files[setup.file] as object | undefined), ...setup.holds } };
  return { files: { ...FIXTURES, ...files, ...own } };
}

function nativeOf(tool: Tested, call: string): Call {
  const [action, subject = ''] = call.split(/ (.*)/s);
  if (action === 'call') return { name: SETUPS[tool]?.ping ?? '', input: {} };
  return action === 'run' ? { shell: subject } : action === 'read' ? { read: subject } : { write: subject };
}

/** A command that fails was let through. Any other error may be a refusal in new words. */
const FAILED_COMMAND = /exit(?:ed with)? code:? [1-9]/i;
const LETTERS: Partial<Record<Verdict, Letter>> = { ran: 'r', asks: 'a', denied: 'd', 'not-offered': 'd' };

/** The stand-in model makes the calls in one session. */
export async function inSession({ tool, version, folder, calls, files }: Run, show = false): Promise<string> {
  const options = { cwd: folder || undefined, calls: calls.map((call) => nativeOf(tool, call)) };
  const seen = await observe(tool, version, treeOf(tool, files), options);
  if (show)
    console.log(seen.calls.map(({ verdict, text }, at) => JSON.stringify([calls[at], verdict, text])).join('\n'));
  const letters = seen.calls.map(({ verdict, text }, at) => {
    const letter = LETTERS[verdict] ?? (FAILED_COMMAND.test(text) ? 'r' : undefined);
    if (!letter) throw new Error(`'${calls[at]}' was ${verdict}: ${text} ${seen.problems.join('\n')}`);
    // Without a terminal, Gemini CLI denies what it would ask about.
    return tool === 'gemini' && letter !== 'r' ? 'x' : letter;
  });
  return letters.join('');
}

const DECISIONS: Readonly<Record<string, Letter>> = { allow: 'r', prompt: 'a', forbidden: 'd' };

/** Codex's own checker takes one simple command. Unlike a session, it tells an allowed one from one without a rule. */
export function byChecker({ version, calls, files }: Run): string {
  const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  const argvs = calls.map((call) => parseShell(call.slice('run '.length))[0]?.words.map(({ text }) => quoted(text)));
  const script = [
    `printf %s ${quoted(Object.values(files).join(''))} > a.rules`,
    'codex=$(find "$INSTALLED" -type f -name codex -size +1M | head -1)',
    ...argvs.map(
      (argv) => `"$codex" execpolicy check --resolve-host-executables --rules a.rules -- ${argv?.join(' ')}`,
    ),
  ];
  const lines = printedBy('codex', version, script.join('\n')).trim().split('\n');
  return lines.map((line) => DECISIONS[(JSON.parse(line) as { decision?: string }).decision ?? ''] ?? 'u').join('');
}
