import { jsonLines, linesOf } from '../inside/text';
import { MADE_UP_KEY, offeredTools, skillsInXml, type Driver } from './driver';

interface Event {
  readonly type: string;
  readonly data?: { readonly message?: string; readonly warnings?: string[]; readonly errors?: string[] };
}

export const copilot: Driver = {
  npmPackage: '@github/copilot',
  pinned: '1.0.102',
  calls: {
    shell: (command) => ({ name: 'bash', input: { command, description: 'Run it' } }),
    read: (path) => ({ name: 'view', input: { path } }),
    write: (path, file_text) => ({ name: 'create', input: { path, file_text } }),
  },
  refusals: [
    ['not-offered', /^Tool '.*' does not exist/],
    ['hook-blocked', /^Denied by \w+ hook/i],
    ['asks', /no interactive user response/],
    ['denied', /^Permission .*denied/],
    ['error', /exit code [1-9]|does not exist/],
  ],
  launch: ({ url, prompt, unpacked }) => ({
    args: ['--trust-folder', '--disable-client-telemetry', '--output-format', 'json', '-p', prompt],
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_MODEL: 'stand-in',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: MADE_UP_KEY,
      XDG_CACHE_HOME: unpacked,
    },
    home: {},
  }),
  problems: ({ stdout, stderr }) => [
    ...linesOf(stderr).filter((line) => !line.startsWith('Package extraction took')),
    ...jsonLines<Event>(stdout).flatMap(({ type, data }) =>
      /warning|error/.test(type) ? (data?.message ?? []) : [...(data?.warnings ?? []), ...(data?.errors ?? [])],
    ),
  ],
  listed: ({ sent, request }) => ({
    skills: skillsInXml(sent),
    agents: offeredTools(request).find(({ name }) => name === 'task')?.parameters?.properties?.agent_type?.enum,
  }),
};
