import { digestOf, scaffold } from '@agentlint/api';
import { DRIVERS } from '../drivers';
import type { Call, RunOptions, ToolName } from '../observation';

/** A bad edit that the stand-in model makes, with our hook installed. */
export interface BadEdit extends RunOptions {
  readonly tool: ToolName;
  readonly how: string;
  readonly calls: readonly Call[];
}

const PACKAGE = 'packages/api';
export const EDITED = `${PACKAGE}/AGENTS.md`;
const PATH = `{{ROOT}}/${EDITED}`;
const [GOOD, BAD] = ['Read [the guide](guide.md) first.', 'Read [the guide](gide.md) first.'];
const [BEFORE, AFTER] = [`# API\n\n${GOOD}\n`, `# API\n\n${BAD}\n`];
const PATCH = `*** Begin Patch\n*** Update File: AGENTS.md\n@@\n-${GOOD}\n+${BAD}\n*** End Patch`;
const REPLACE = { file_path: PATH, old_string: GOOD, new_string: BAD };

/** What lets each tool edit with nobody to ask. */
const ARGS = {
  claude: ['--permission-mode', 'acceptEdits'],
  codex: ['--sandbox', 'workspace-write'],
  gemini: ['--approval-mode', 'auto_edit'],
  copilot: ['--allow-tool', 'write'],
};

const edit = (tool: keyof typeof ARGS, how: string, cwd: string, ...calls: Call[]): BadEdit => ({
  tool,
  how,
  cwd,
  calls,
  args: ARGS[tool],
});

export const BAD_EDITS: readonly BadEdit[] = [
  edit('claude', 'Write', '.', { read: EDITED }, DRIVERS.claude.calls.write(PATH, AFTER)),
  edit('claude', 'Edit', PACKAGE, { read: EDITED }, { name: 'Edit', input: REPLACE }),
  edit('codex', 'apply_patch', PACKAGE, { shell: `apply_patch <<'END'\n${PATCH}\nEND` }),
  edit('gemini', 'write_file', '.', DRIVERS.gemini.calls.write(PATH, AFTER)),
  edit('gemini', 'replace', PACKAGE, { name: 'replace', input: { ...REPLACE, instruction: 'Change the link.' } }),
  ...['.', PACKAGE].map((cwd) =>
    edit('copilot', 'edit', cwd, { name: 'edit', input: { path: PATH, old_str: GOOD, new_str: BAD } }),
  ),
];

export const titleOf = ({ tool, how, cwd }: BadEdit): string => `feedback ${tool} ${how} in ${cwd}`;

/** The workspace as `init --hooks` leaves it, before or after the edit. */
export function filesOf({ tool }: BadEdit, time: 'before' | 'after'): Record<string, string> {
  const files: Record<string, string> = {
    'agentlint.json': '{ "platforms": ["codex"] }\n',
    [`${PACKAGE}/package.json`]: '{ "name": "api" }\n',
    [`${PACKAGE}/guide.md`]: '# Guide\n',
    [EDITED]: time === 'before' ? BEFORE : AFTER,
  };
  for (const { path, text } of scaffold((name) => files[name], { hooks: [tool], hooksIn: [PACKAGE] }))
    files[path] = text;
  return files;
}

export const digestOfEdit = (one: BadEdit): string =>
  digestOf(JSON.stringify([one, filesOf(one, 'before'), DRIVERS[one.tool].pinned]));
