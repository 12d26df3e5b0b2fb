import { jsonLines, linesOf } from '../inside/text';
import { MADE_UP_KEY, skillsInXml, type Driver } from './driver';

interface Reply {
  readonly command?: string;
  readonly data?: { readonly commands: readonly { readonly name: string }[] };
}

const ARGS = ['--provider', 'local', '--model', 'stand-in', '--no-session', '--approve'];

const commandsIn = (stdout: string): Reply | undefined =>
  jsonLines<Reply>(stdout).find(({ command }) => command === 'get_commands');

export const pi: Driver = {
  npmPackage: '@earendil-works/pi-coding-agent',
  pinned: '1.10.0',
  calls: {
    shell: (command) => ({ name: 'bash', input: { command } }),
    read: (path) => ({ name: 'read', input: { path } }),
    write: (path, content) => ({ name: 'write', input: { path, content } }),
  },
  refusals: [
    ['not-offered', /^Tool .* not found/],
    ['error', /exited with code [1-9]|^E[A-Z]+:|^Validation failed/],
  ],
  launch: ({ url, prompt }) => ({
    args: [...ARGS, '-p', prompt],
    env: { PI_OFFLINE: '1', PI_TELEMETRY: '0', PI_SKIP_VERSION_CHECK: '1' },
    home: {
      '.pi/agent/models.json': {
        providers: {
          local: { baseUrl: `${url}/v1`, api: 'openai-completions', apiKey: MADE_UP_KEY, models: [{ id: 'stand-in' }] },
        },
      },
    },
  }),
  problems: ({ stderr }) => linesOf(stderr),
  listed: ({ sent }) => ({ skills: skillsInXml(sent) }),
  async commands(start) {
    const { stdout } = await start([...ARGS, '--mode', 'rpc'], {
      input: '{"type":"get_commands"}\n',
      isDone: (printed) => commandsIn(printed) !== undefined,
    });
    return commandsIn(stdout)?.data?.commands.map(({ name }) => name);
  },
};
