import fs from 'node:fs';
import { captures, jsonLines, linesOf } from '../inside/text';
import { MADE_UP_KEY, type Driver } from './driver';

interface Event {
  readonly subtype?: string;
  readonly skills?: string[];
  readonly agents?: string[];
  readonly slash_commands?: string[];
}

export const claude: Driver = {
  npmPackage: '@anthropic-ai/claude-code',
  pinned: '2.1.358',
  older: ['2.0.77', '2.1.30', '2.1.112'],
  calls: {
    shell: (command) => ({ name: 'Bash', input: { command } }),
    read: (file_path) => ({ name: 'Read', input: { file_path } }),
    write: (file_path, content) => ({ name: 'Write', input: { file_path, content } }),
  },
  refusals: [
    ['not-offered', /No such tool available/],
    ['hook-blocked', /hook error|hook denied/i],
    ['denied', /has been denied|denied by your permission|(?:covered|blocked) by a (?:\w+ )?deny rule/],
    ['asks', /needs approval|requires? approval|requested permissions|was blocked/],
    ['asks', /can't be checked|^Path contains '\.\.'|a general rule for \w+ doesn't cover/],
  ],
  launch: ({ url, prompt, version, root, cwd, home, scratch }) => ({
    args: [
      '-p',
      prompt,
      '--output-format',
      'stream-json',
      '--verbose',
      ...(version.startsWith('2.0.') ? [] : ['--debug-file', `${scratch}/debug.log`]),
    ],
    env: {
      CLAUDE_CONFIG_DIR: `${home}/.claude`,
      ANTHROPIC_API_KEY: MADE_UP_KEY,
      ANTHROPIC_BASE_URL: url,
      DISABLE_TELEMETRY: '1',
      DISABLE_ERROR_REPORTING: '1',
      DISABLE_AUTOUPDATER: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    },
    home: {
      '.claude/.claude.json': {
        projects: Object.fromEntries([root, cwd].map((folder) => [folder, { hasTrustDialogAccepted: true }])),
      },
    },
  }),
  problems({ stderr }, { scratch }) {
    const log = fs.existsSync(`${scratch}/debug.log`) ? fs.readFileSync(`${scratch}/debug.log`, 'utf8') : '';
    return [...linesOf(stderr), ...captures(log, /\[(?:WARN|ERROR)\] (?!\[Stall\])(.*)/g)];
  },
  listed({ output }) {
    const init = jsonLines<Event>(output.stdout).find(({ subtype }) => subtype === 'init');
    return { skills: init?.skills, agents: init?.agents, commands: init?.slash_commands };
  },
};
