import { captures, linesOf } from '../inside/text';
import { MADE_UP_KEY, offeredTools, skillsInXml, type Driver } from './driver';

/** Free in every run, which has a network of its own. */
const PORT = '4096';

export const opencode: Driver = {
  npmPackage: 'opencode-ai',
  pinned: '1.19.5',
  calls: {
    shell: (command) => ({ name: 'bash', input: { command, description: 'Run it' } }),
    read: (filePath) => ({ name: 'read', input: { filePath } }),
    write: (filePath, content) => ({ name: 'write', input: { filePath, content } }),
  },
  refusals: [
    ['not-offered', /unavailable tool/],
    ['denied', /specified a rule which prevents/],
    ['asks', /user rejected permission/],
    ['error', /^(Error|File not found)|invalid arguments/],
  ],
  lastVerdict: ({ stderr }) => (stderr.includes('auto-rejecting') ? 'asks' : undefined),
  launch: ({ url, prompt }) => ({
    args: [
      'run',
      '--title',
      'run',
      ...(prompt.startsWith('/') ? ['--command', ...prompt.slice(1).split(' ')] : [prompt]),
    ],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      npm_config_offline: 'true',
    },
    home: {
      '.config/opencode/opencode.json': {
        autoupdate: false,
        share: 'disabled',
        snapshot: false,
        model: 'local/stand-in',
        provider: {
          local: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: MADE_UP_KEY },
            models: { 'stand-in': {} },
          },
        },
      },
    },
  }),
  problems: ({ stderr }) => linesOf(stderr).filter((line) => !line.includes('> build')),
  listed({ sent, request }) {
    const task = offeredTools(request).find(({ name }) => name === 'task');
    const agents = captures(task?.description?.split('Available agent types').at(-1) ?? '', /^- (.+?): /gm);
    return { skills: skillsInXml(sent), agents };
  },
  async commands(start, { cwd }) {
    let names: string[] | undefined;
    await start(['serve', '--port', PORT], {
      async isDone(stdout) {
        if (!stdout.includes('listening')) return false;
        const response = await fetch(`http://127.0.0.1:${PORT}/command?directory=${encodeURIComponent(cwd)}`);
        if (response.ok) names = ((await response.json()) as { name: string }[]).map(({ name }) => name);
        return true;
      },
    });
    return names;
  },
};
