import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import type { ExampleTree } from '@agentlint/api';

const FOLDERS = ['.', 'api', 'api/v1', 'api/v1/auth', 'web'];

/** The model reads this file, which every scoped rule covers, to bring in what loads on demand. */
export const READ_FILE = 'api/v1/auth/main.ts';

const SCOPED = '"**/*.ts"';
const CLAUDE_RULE_HEADERS = ['', `paths: ${SCOPED}`, `paths: ${SCOPED}`, 'paths: "**"'];
const COPILOT_RULE_HEADERS = ['', `applyTo: ${SCOPED}`, 'applyTo: "**"', 'description: For queries'];

/** The others, with how often a folder has one. */
const PLAIN_FILES = {
  'AGENTS.override.md': 0.2,
  'TEAM.md': 0.5,
  '.claude/AGENTS.md': 0.2,
  '.pi/APPEND_SYSTEM.md': 0.3,
};

const SETTINGS = {
  '.claude/settings.json': { claudeMdExcludes: ['**/api/CLAUDE.md', '**/v1/.claude/rules/**', 'CLAUDE.md'] },
  '.gemini/settings.json': { context: { fileName: ['TEAM.md', 'AGENTS.md'] } },
  '.codex/config.toml': 'project_doc_fallback_filenames = ["TEAM.md"]\nproject_doc_max_bytes = 150\n',
  'opencode.json': { instructions: ['TEAM.md'] },
};

/** A nested tree with the files of all six tools. Each choice follows from the seed and a path, and from no other choice. */
export function layout(seed: number): ExampleTree {
  const files: Record<string, string | object> = { [READ_FILE]: 'go();\n' };
  const symlinks: Record<string, string> = {};
  const chance = (about: string): number =>
    createHash('sha256').update(`${seed} ${about}`).digest().readUInt16BE() / 0x10000;
  const oneOf = <T>(choices: readonly T[], about: string): T =>
    choices[Math.floor(chance(about) * choices.length)] as T;

  const write = (path: string, header = '', body = ''): void => {
    files[path] = `${header && `---\n${header}\n---\n\n`}Start of [${path}].\n\n${body}End of [${path}].\n`;
  };
  /** It may import a page from any of the folders, and that page another. */
  const writeImporting = (path: string, header = '', hops = 2): void => {
    if (hops === 0 || chance(`imports ${path}`) < 0.5) return write(path, header);
    const page = posix.join(oneOf(FOLDERS, `place ${path}`), `docs/${path.replace(/\W+/g, '-')}.md`);
    const written = posix.relative(posix.dirname(path), page);
    write(path, header, `@./${written}${oneOf(['', '', ', in short'], `mark ${path}`)}\n\n`);
    writeImporting(page, '', hops - 1);
  };

  // Without any CLAUDE.md, the tools fall back to other names.
  const claudeShare = [0.15, 0.7, 0, 0.45][seed % 4] ?? 0;
  for (const folder of FOLDERS) {
    const some = (shares: Readonly<Record<string, number>>): string[] =>
      Object.entries(shares)
        .map(([name, share]) => [posix.join(folder, name), share] as const)
        .flatMap(([path, share]) => (chance(path) < share ? path : []));

    for (const path of some(PLAIN_FILES)) write(path);
    for (const path of some({ 'AGENTS.md': 0.7, 'GEMINI.md': 0.6, '.github/copilot-instructions.md': 0.4 }))
      writeImporting(path);
    for (const path of some({ '.claude/CLAUDE.md': claudeShare / 2, 'CLAUDE.local.md': claudeShare / 3 })) write(path);
    for (const path of some({ 'CLAUDE.md': claudeShare })) {
      const hasShared = posix.join(folder, 'AGENTS.md') in files;
      const form = oneOf(['own', 'blank', ...(hasShared ? ['link', 'import'] : ['own'])], `form ${path}`);
      if (form === 'link') symlinks[path] = 'AGENTS.md';
      else if (form === 'import') write(path, '', '@AGENTS.md\n\n');
      else if (form === 'blank') files[path] = '\n';
      else writeImporting(path);
    }
    // One a folder, since the tools take a folder's rules in the order of the disk.
    for (const path of some({ '.claude/rules/style.md': 0.6 }))
      writeImporting(path, oneOf(CLAUDE_RULE_HEADERS, `header ${path}`));
    for (const path of some({ '.github/instructions/style.instructions.md': 0.5 }))
      write(path, oneOf(COPILOT_RULE_HEADERS, `header ${path}`));
    for (const [name, settings] of Object.entries(SETTINGS)) {
      for (const path of some({ [name]: 0.3 })) files[path] = settings;
    }
  }
  return { files, symlinks };
}
