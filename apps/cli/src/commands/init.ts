import {
  causeOf,
  CONFIG_FILE,
  counted,
  countTools,
  findWorkspace,
  hookNotes,
  hookTools,
  InputError,
  listFiles,
  PACK_NAMES,
  plainLine,
  scaffold,
  writeAtomically,
  type ScaffoldedFile,
  type ScaffoldOptions,
  type ToolCount,
} from '@agentlint/api';
import { Option, type Command } from 'commander';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commaSeparated, PRESETS } from '../flags';
import { displayFrom, type Io } from '../io';
import { asking, notAChoice, type Questions } from '../questions';

interface InitFlags extends ScaffoldOptions {
  readonly yes?: boolean;
  readonly interactive: boolean;
  readonly dryRun?: boolean;
}

const PACK_GUIDE = `Packs check more than the agents' own files:
  docs     the frontmatter of plans and specs in docs/
  notes    a folder of notes that agents write
  headers  the metadata header of every Markdown file
  python   the structure of a Python tool package
`;

export function define(command: Command, io: Io): void {
  command
    .option(
      '--hooks <tools>',
      `tell these tools' agents of their mistakes: ${hookTools()
        .map(({ id }) => id)
        .join(', ')}`,
      commaSeparated,
    )
    .option(
      '--hooks-in <folders>',
      'packages in which those tools are also started, from the workspace root',
      commaSeparated,
    )
    .addOption(new Option('--preset <name>', 'the preset to write').choices(PRESETS))
    .option('--packs <names>', `packs to turn on: ${PACK_NAMES.join(', ')}`, commaSeparated)
    .option('--notes-folder <path>', 'the folder that the notes pack checks (default: notes)')
    .option('--platforms <names>', 'fix the list of tools, which is otherwise told from their files', commaSeparated)
    .option('--sync', "switch on the parity rules, and have 'nx sync' keep the tools in step")
    .option('-y, --yes', 'ask nothing, as happens outside a terminal')
    .addOption(new Option('--no-interactive').hideHelp())
    .option('--dry-run', 'say what would be written')
    .action((flags: InitFlags) => init(io, flags));
}

async function init(io: Io, flags: InitFlags): Promise<void> {
  const say = (line: string): boolean => io.stdout.write(`${plainLine(line)}\n`);
  const root = findWorkspace(io.cwd);
  const exists = (path: string): boolean => existsSync(join(root, path));
  const { files, failures = [] } = await listFiles({ cwd: root });
  if (failures.length > 0) throw new InputError(...failures);
  const tools = countTools(files);
  checkPlatforms(flags.platforms, tools);
  say(describeFinds(files.length, tools));

  const hadConfig = exists(CONFIG_FILE);
  const asks = io.stdin.isTTY && io.stdout.isTTY && flags.interactive && !flags.yes;
  const options = asks ? await asking(io, (ask) => interview(io, ask, flags, tools, hadConfig)) : flags;
  const changes = scaffold((path) => (exists(path) ? readText(root, path) : undefined), options);
  for (const change of changes) {
    const [would, did] = exists(change.path) ? ['Would add to', 'Added to'] : ['Would create', 'Created'];
    if (!flags.dryRun) write(root, change);
    say(`${flags.dryRun ? would : did} ${displayFrom(io, root)(change.path)}`);
  }
  if (changes.length === 0) say('Already set up: nothing was changed.');
  else hookNotes(root, options).forEach(say);
  if (hadConfig && (options.preset || options.platforms))
    say(`Keys that ${CONFIG_FILE} already had keep their values.`);
  say("Next, run 'agentlint'. To start with today's findings set aside, run 'agentlint baseline'.");
  if (exists('nx.json')) say("This is an Nx workspace: 'nx g agentlint:init' also gives each project a cached target.");
}

function checkPlatforms(platforms: readonly string[] | undefined, tools: readonly ToolCount[]): void {
  const ids = tools.map(({ id }) => id);
  const unknown = platforms?.find((platform) => !ids.includes(platform));
  if (unknown !== undefined) throw new InputError({ message: `--platforms: ${notAChoice(unknown, ids)}` });
}

function describeFinds(files: number, tools: readonly ToolCount[]): string {
  if (files === 0) return 'Found no files to check yet.';
  const used = tools.filter((tool) => tool.files > 0).map((tool) => `${tool.name} (${counted(tool.files, 'file')})`);
  return `Found ${counted(files, 'file')} to check.${used.length > 0 ? ` Tools in use: ${used.join(', ')}.` : ''}`;
}

/** Asks for what neither a flag nor an existing config settles. */
async function interview(
  io: Io,
  ask: Questions,
  flags: ScaffoldOptions,
  tools: readonly ToolCount[],
  hadConfig: boolean,
): Promise<ScaffoldOptions> {
  let { platforms, preset, packs, notesFolder } = flags;
  if (!platforms && !hadConfig) {
    const found = tools.filter((tool) => tool.files > 0).map(({ id }) => id);
    const used = await ask.several(
      'Tools',
      tools.map(({ id }) => id),
      found,
    );
    // Left unwritten, the list follows the files as the team takes up new tools.
    if (used.join() !== found.join()) platforms = used;
  }
  if (!preset && !hadConfig) preset = await ask.one('Preset', PRESETS, 'recommended');
  if (!packs) {
    io.stdout.write(PACK_GUIDE);
    packs = await ask.several('Packs', PACK_NAMES, []);
  }
  if (packs.includes('notes')) notesFolder ??= await ask.text('Notes folder', 'notes');
  return { ...flags, platforms, preset, packs, notesFolder };
}

function readText(root: string, path: string): string {
  try {
    return readFileSync(join(root, path), 'utf8');
  } catch (error) {
    throw new InputError({ file: path, message: `Cannot read this file: ${causeOf(error)}` });
  }
}

function write(root: string, { path, text }: ScaffoldedFile): void {
  try {
    writeAtomically(join(root, path), text);
  } catch (error) {
    throw new InputError({ file: path, message: `Cannot write this file: ${causeOf(error)}` });
  }
}
