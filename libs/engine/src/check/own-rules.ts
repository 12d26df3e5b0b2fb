import { DATA_AREAS, HEADER_AREAS, type Problem, type RuleInfo } from '../rule';

// What the engine itself reports, because no rule gets to see such a file, or runs late enough.

const blocks = [...DATA_AREAS, ...HEADER_AREAS, 'imports', 'instructions'];
const AGENTS = '# Harbor\n\nStore money as integer cents.\n';

export const BROKEN_LINK: RuleInfo = {
  id: 'file/broken-link',
  blocks,
  severity: 'error',
  kinds: 'all',
  description: 'A harness file is a symbolic link that leads nowhere.',
  examples: {
    wrong: { files: { 'AGENTS.md': AGENTS }, symlinks: { 'CLAUDE.md': 'AGENT.md' } },
    right: { files: { 'AGENTS.md': AGENTS }, symlinks: { 'CLAUDE.md': 'AGENTS.md' } },
  },
};

export const LINK_AS_TEXT: RuleInfo = {
  id: 'file/link-as-text',
  severity: 'warning',
  kinds: 'all',
  description: 'A harness file is a symbolic link in git, and this clone has a text file in its place.',
};

export const LINK_AS_TEXT_PROBLEM: Problem = {
  start: 0,
  end: 0,
  message:
    'git checked this symbolic link out as a text file (core.symlinks is false), so tools here read only the path in it',
  help: "Run 'git config core.symlinks true', delete the file and check it out again. On Windows that needs Developer Mode.",
};

export const BINARY: RuleInfo = {
  id: 'file/binary',
  blocks,
  severity: 'error',
  kinds: 'all',
  description: 'A file that should be text holds binary data.',
};

export const OVER_LIMIT: RuleInfo = {
  id: 'file/over-limit',
  blocks,
  severity: 'error',
  kinds: 'all',
  description: 'A file is over 8 MiB, nests over 200 levels, or has more nodes than agentlint reads.',
};

export const UNUSED_SUPPRESSION: RuleInfo = {
  id: 'file/unused-suppression',
  severity: 'warning',
  kinds: 'all',
  description: 'A suppression suppresses nothing, or names a rule that does not exist.',
  examples: {
    wrong: { files: { 'AGENTS.md': `<!-- agentlint-disable no/such-rule -->\n\n${AGENTS}` } },
    right: { files: { 'AGENTS.md': AGENTS } },
  },
};

export const OWN_RULES: readonly RuleInfo[] = [BINARY, BROKEN_LINK, LINK_AS_TEXT, OVER_LIMIT, UNUSED_SUPPRESSION];
