import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import fc from 'fast-check';
import { writeTree, type TestTree } from '@agentlint/api';
import { LOOK_UPS, PINS } from './look-ups';
import { agent, HOOK, HOOK_SETTINGS, NOOP, SCRIPT, DOUBTFUL_COMMAND } from './samples';

// Random changes to a small workspace. Each can be applied to any state, so that a failing sequence can be shrunk.

export type Change =
  | { readonly write: string; readonly text: string }
  | { readonly remove: string }
  | { readonly move: string; readonly to: string }
  | { readonly flipRunBit: string }
  | { readonly link: string; readonly to: string }
  | { readonly installWord: string };

/** Folders that may be projects, with the name that each then has. */
export const PROJECT_NAMES: Readonly<Record<string, string>> = {
  'apps/web': '@a/b',
  'apps/a b': 'a-b',
  'libs/[id]': 'brackets',
  'libs/{x,y}': 'braces',
  'libs/core': 'core',
  'libs/core/inner': 'inner',
  'libs/moved': 'moved',
  'libs/moved/inner': 'moved-inner',
  tools: 'tools',
};
const FOLDERS = ['', ...Object.keys(PROJECT_NAMES).filter((folder) => !folder.includes('moved')), 'libs', 'shared'];
const SHARED_FILES = ['shared/style.md', 'shared/(group)/more.md', 'libs/core/src/model.ts', 'libs/[id]/guide.md'];
/** Only a file that is itself imported leads here. */
const IMPORTED_ONLY = 'apps/web/docs/deep.md';
const LINK_TARGETS = ['shared/one.txt', 'shared/two.txt', 'libs/core/.claude/agents/reviewer.md', 'nowhere'];
const ROOT_IGNORES = 'node_modules\n.nx\n.agentlint/reports\n';

export const json = (value: unknown): string => JSON.stringify(value);
export const manifest = (targets: readonly string[], tags?: readonly string[]): string =>
  json({ tags, targets: Object.fromEntries(targets.map((name) => [name, NOOP])) });
const note = (updated: string): string =>
  `---\nstatus: active\nwritten_by: human\nupdated: ${updated}\n---\n\n# Note\n\nText.\n`;
const skill = (name: string): string =>
  `---\nname: ${name}\ndescription: Use to ship\n---\n\nSee [the steps](steps.md).\n`;

export const PERMISSIONS = json({ permissions: { deny: ['Read(.env)'], allow: ['Bash(npm *)'] } });
/** By a declared tag, a tag that only the graph knows, and folders with and without a manifest. */
export const POLICIES = [
  json({ policy: [{ tags: ['app', 'old'], require: ['src/index.ts', 'docs/*.md'], deny: ['read .env'] }] }),
  json({ policy: [{ folders: ['.', 'src', 'libs/**'], neverAllow: ['run npm publish'], require: ['AGENTS.md'] }] }),
  json({
    policy: [{ deny: ['read .env'], hooks: ['jq'], servers: ['db'], pinned: true }],
    locked: ['policy', 'agents'],
  }),
] as const;

/** The files that a folder may hold, each with the texts that it may have. */
function filesOf(folder: string): Record<string, readonly string[]> {
  const to = (path: string): string => posix.relative(`/${folder}`, `/${path}`);
  const ignores = ['ship.md\n', '.claude/agents/\n', 'style.md\n', 'src/\n', '*.txt\n!one.txt\n', '# nothing\n'];
  return {
    'CLAUDE.md': ['# Rules\n', '# Rules\n\n@AGENTS.md\n', ...SHARED_FILES.map((file) => `# Rules\n\n@${to(file)}\n`)],
    'AGENTS.md': [
      '',
      '# Rules\n\nRun `nx run core:build`, then `nx run-many -t deploy`.\n',
      '# Rules\n\nRun `npm run verify`.\n',
      ...SHARED_FILES.map((file) => `# Rules\n\nSee [this](<${to(file)}>).\n`),
    ],
    '.claude/agents/reviewer.md': [agent('reviewer'), agent()],
    '.claude/agents/second.md': [agent('reviewer'), agent('second')],
    '.claude/commands/ship.md': [DOUBTFUL_COMMAND],
    '.claude/skills/ship/SKILL.md': [skill('ship'), skill('other')],
    '.claude/skills/ship/steps.md': ['Steps.\n'],
    '.claude/settings.json': [json(HOOK_SETTINGS), '{', PERMISSIONS],
    '.mcp.json': ['db@1.0.0', 'other'].map((spec) => json({ mcpServers: { db: { command: 'npx', args: [spec] } } })),
    [HOOK]: [SCRIPT, 'exit 0\n'],
    '.cursor/rules/source.mdc': ['src/**/*.ts', '**/*.{txt,go}'].map(
      (glob) => `---\nglobs: ${glob}\nalwaysApply: false\n---\n\nBe brief.\n`,
    ),
    '.claude-plugin/plugin.json': [json({ name: 'kit' }), json({ name: 'kit', commands: './extra' })],
    'commands/ship.md': [DOUBTFUL_COMMAND],
    'extra/ship.md': [DOUBTFUL_COMMAND],
    'skills/pack/SKILL.md': [skill('pack'), 'Pack it.\n'],
    'skills/pack/steps.md': ['Steps.\n'],
    'library/plan.agent.md': [agent('plan'), '---\nname: plan\n---\n\nPlan.\n'],
    '.agents/rules/style.md': SHARED_FILES.map((file) => `See [this](<../../${to(file)}>).\n`),
    'test/fixtures/.mcp.json': ['{', '{}'],
    'src/index.ts': ['export {};\n', 'export const a = 1;\n'],
    'docs/guide.md': ['# Guide\n', '---\ndoctype: nonsense\n---\n\n# Guide\n'],
    'notes/agentlint.json': [json({ notes: {} })],
    'notes/queue.md': [note('2026-02-25'), note('2025-01-01')],
    'agentlint.json': [
      json({ preset: 'strict' }),
      json({ sync: {}, toolVersions: { claude: '2.1.30' } }),
      json({ rules: { commands: 'off' } }),
      json({ ignore: ['**/ship.md'] }),
      json({ suppress: [{ file: '.mcp.json', rule: 'policy', at: '/mcpServers/db', reason: 'Reviewed.' }] }),
      ...POLICIES,
      '{}',
      '<<<<<<<',
    ],
    '.agentlintignore': ignores,
    '.nxignore': ignores,
    '.gitignore': folder === '' ? ignores.map((text) => ROOT_IGNORES + text) : ignores,
    ...(folder in PROJECT_NAMES && {
      'project.json': [manifest(['build']), manifest(['deploy']), manifest([]), manifest(['build'], ['app'])],
      'package.json': [
        json({ scripts: { verify: 'true' } }),
        json({ scripts: { other: 'true' } }),
        json({ files: ['AGENTS.md'] }),
      ],
    }),
  };
}

const OWN_FILES = FOLDERS.flatMap((folder) =>
  Object.entries(filesOf(folder)).map(([name, texts]) => [posix.join(folder, name), texts] as const),
);
const REFERRED_FILES = [
  ...SHARED_FILES.map(
    (file) =>
      [
        file,
        [
          '# Shared\n',
          '# Shared\n\n@gone.md\n',
          '# Shared\n\nSee [this](gone.md).\n',
          `# Shared\n\n@${posix.relative(posix.dirname(file), IMPORTED_ONLY)}\n`,
        ],
      ] as const,
  ),
  [IMPORTED_ONLY, ['# Deep\n\nSee [this](gone.md).\n', '# Deep\n']] as const,
  ...LINK_TARGETS.slice(0, 2).map((file) => [file, [agent('linked'), agent()]] as const),
];
const LOOKING_FILES = ['', 'libs', 'libs/core', 'libs/core/inner', 'apps/web'].flatMap((folder) =>
  Object.entries(LOOK_UPS).map(([name, texts]) => [posix.join(folder, name), texts] as const),
);

export const typedWord = (word: string): string => `export const word: string = '${word}';`;

/** The projects in `apps` have custom rules, whose words lie in other files and in a package's dependency. */
const HOUSE = {
  'apps/agentlint.json': json({
    plugins: ['../house/rules/index.cjs', '../house/typed/index.ts'],
    overrides: [{ tags: ['old'], rules: { commands: 'off' } }],
  }),
  'house/rules/index.cjs': `const words = [require(['..', 'word.json'].join('/')), require('kit')];
exports.rules = [{ id: 'house/word', severity: 'warning', kinds: ['claude-command'], description: 'Keeps words out.',
  check: ({ file, report }) => words.forEach((word) => file.text.includes(word) && report({ start: 0, end: 1, message: word })) }];`,
  'house/word.json': json('never'),
  'house/typed/index.ts': `import { word } from './word.js';
export const rules: object[] = [{ id: 'house/typed', severity: 'warning', kinds: ['claude-command'], description: 'Keeps a word out.',
  check: ({ report }) => word !== 'never' && report({ start: 0, end: 1, message: word }) }];`,
  'house/typed/word.ts': typedWord('never'),
  'house/node_modules/kit/package.json': json({ name: 'kit', dependencies: { word: '*' } }),
  'house/node_modules/kit/index.js': "module.exports = require('word');",
};
const WORD_PACKAGE = 'house/node_modules/word/index.js';
const wordPackage = (word: string): string => `module.exports = '${word}';`;
/** What a plugin of Nx makes a project's tag from. */
export const TAG_FILE = 'tag.txt';

export const START: TestTree = {
  files: {
    ...HOUSE,
    [WORD_PACKAGE]: wordPackage('never'),
    ...Object.fromEntries(REFERRED_FILES.map(([file, [text]]) => [file, text])),
    ...Object.fromEntries(
      FOLDERS.slice(0, 7).flatMap((folder, index) =>
        Object.entries(filesOf(folder))
          .filter(([name]) => !/ignore$|^agentlint\.json|second|plugin/.test(name))
          .map(([name, texts]) => [
            posix.join(folder, name),
            /^[A-Z]+\.md$/.test(name) ? (texts[1 + (index % (texts.length - 1))] ?? '') : (texts[0] ?? ''),
          ]),
      ),
    ),
  },
  executable: FOLDERS.slice(0, 7).map((folder) => posix.join(folder, HOOK)),
};

const folders = fc.constantFrom(...FOLDERS);
const within = (name: string): fc.Arbitrary<string> => folders.map((folder) => posix.join(folder, name));
const files = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...OWN_FILES) },
  { weight: 2, arbitrary: fc.constantFrom(...LOOKING_FILES) },
  fc.constantFrom(...REFERRED_FILES),
);
const words = fc.constantFrom('never', 'Ship', 'branch');
const removable = files.map(([path]) => path).filter((path) => path !== '.gitignore');
const controls = fc.constantFrom(
  ...OWN_FILES.filter(([path]) => /(ignore|agentlint\.json)$/.test(path)).map(([path]) => path),
);

export const anyChange: fc.Arbitrary<Change> = fc.noBias(
  fc.oneof(
    {
      weight: 20,
      arbitrary: files.chain(([write, texts]) => fc.constantFrom(...texts).map((text) => ({ write, text }))),
    },
    { weight: 2, arbitrary: fc.record({ write: fc.constant('house/word.json'), text: words.map(json) }) },
    {
      weight: 4,
      arbitrary: fc.record({
        write: fc.constantFrom('agentlint.json', 'libs/agentlint.json'),
        text: fc.constantFrom(...POLICIES),
      }),
    },
    fc.record({ write: fc.constant('house/typed/word.ts'), text: words.map(typedWord) }),
    fc.record({ write: fc.constant('package.json'), text: fc.constantFrom(...PINS) }),
    fc.record({ move: within('lib/price-list.ts'), to: within('lib/price-list.ts') }),
    { weight: 2, arbitrary: fc.record({ installWord: words }) },
    {
      weight: 3,
      arbitrary: fc.record({
        write: fc.constantFrom(`apps/web/${TAG_FILE}`, `apps/a b/${TAG_FILE}`),
        text: fc.constantFrom('old', 'new'),
      }),
    },
    { weight: 6, arbitrary: fc.record({ remove: removable }) },
    { weight: 4, arbitrary: fc.record({ remove: controls.filter((path) => path !== '.gitignore') }) },
    { weight: 3, arbitrary: fc.record({ flipRunBit: within(HOOK) }) },
    {
      weight: 3,
      arbitrary: fc.record({ link: within('.claude/agents/linked.md'), to: fc.constantFrom(...LINK_TARGETS) }),
    },
    fc.record({ link: within('.claude/skills/shared'), to: within('.claude/skills/ship') }),
    fc.record({ link: within('.agents/skills/pack'), to: within('skills/pack') }),
    fc.record({ link: within('GEMINI.md'), to: within('AGENTS.md') }),
    fc.record({ move: within('.claude/agents/reviewer.md'), to: within('.claude/agents/second.md') }),
    fc.record({
      remove: fc.constantFrom(
        ...Object.keys(PROJECT_NAMES).map((folder) => `${folder}/project.json`),
        'tools',
        'shared',
      ),
    }),
    fc.constantFrom(
      ...Object.keys(PROJECT_NAMES).map((folder) => ({ write: `${folder}/project.json`, text: manifest(['build']) })),
    ),
    fc.constantFrom({ move: 'libs/core', to: 'libs/moved' }, { move: 'libs/moved', to: 'libs/core' }),
  ),
);

export function apply(root: string, change: Change): void {
  const at = (path: string): string => join(root, path);
  const exists = (path: string): boolean => fs.lstatSync(at(path), { throwIfNoEntry: false }) !== undefined;
  const clear = (path: string): void => {
    fs.rmSync(at(path), { recursive: true, force: true });
    fs.mkdirSync(dirname(at(path)), { recursive: true });
  };
  if ('write' in change) {
    writeTree(root, { files: { [change.write]: change.text } });
  } else if ('installWord' in change) {
    // As a package manager would, it leaves a trace in the lockfile.
    writeTree(root, { files: { [WORD_PACKAGE]: wordPackage(change.installWord) } });
    fs.appendFileSync(at('package-lock.json'), '\n');
  } else if ('remove' in change) {
    fs.rmSync(at(change.remove), { recursive: true, force: true });
  } else if ('link' in change) {
    clear(change.link);
    fs.symlinkSync(posix.relative(`/${dirname(change.link)}`, `/${change.to}`), at(change.link));
  } else if ('flipRunBit' in change) {
    if (exists(change.flipRunBit)) fs.chmodSync(at(change.flipRunBit), fs.statSync(at(change.flipRunBit)).mode ^ 0o111);
  } else if (exists(change.move) && change.move !== change.to) {
    clear(change.to);
    fs.renameSync(at(change.move), at(change.to));
  }
  nameProjects(root);
}

/** Nx refuses two projects of one name, which a move would otherwise bring about. */
export function nameProjects(root: string): void {
  for (const [folder, name] of Object.entries(PROJECT_NAMES)) {
    const file = join(root, folder, 'project.json');
    const written = fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as { name?: string }) : { name };
    if (written.name !== name) fs.writeFileSync(file, json({ ...written, name }));
  }
}

/** Each task has a new process, where this one would keep an installed package as it first loaded it. */
export function forgetModulesIn(root: string): void {
  const { cache } = createRequire(join(root, 'package.json'));
  for (const file of Object.keys(cache)) if (file.startsWith(root)) delete cache[file];
}
