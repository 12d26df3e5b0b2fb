import { linesOf } from '../inside/text';
import { MADE_UP_KEY, skillsInXml, type Driver } from './driver';

const NOISE = /^at |^\[STARTUP\]|Ripgrep is not|256-color|True color/;

export const gemini: Driver = {
  npmPackage: '@google/gemini-cli',
  pinned: '0.72.0',
  calls: {
    shell: (command) => ({ name: 'run_shell_command', input: { command } }),
    read: (file_path) => ({ name: 'read_file', input: { file_path } }),
    write: (file_path, content) => ({ name: 'write_file', input: { file_path, content } }),
  },
  refusals: [
    ['not-offered', /^Tool ".*" not found/],
    ['hook-blocked', /execution blocked/i],
    ['asks', /requires user confirmation/],
    ['denied', /denied by policy|ignored by configured|^Path not in workspace/],
  ],
  launch: ({ url, prompt }) => ({
    args: ['-m', 'gemini-2.5-flash', '-p', prompt],
    env: { GEMINI_API_KEY: MADE_UP_KEY, GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    home: {
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      },
    },
  }),
  problems: ({ stderr }) => linesOf(stderr).filter((line) => !NOISE.test(line)),
  // Headless, it offers no agent of the project.
  listed: ({ sent }) => ({ skills: skillsInXml(sent) }),
};
