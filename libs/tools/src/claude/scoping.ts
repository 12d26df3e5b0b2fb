import type { Scoping } from '@agentlint/harness/repository-facts';

/** Claude Code expands braces, takes a last `/**` off, and reads the rest as a line of .gitignore. */
export const PATHS: Scoping = {
  key: 'paths',
  isLoose: true,
  flaws: [
    {
      why: "starts with './'",
      help: "Leave './' out.",
      isIn: (pattern) => pattern.startsWith('./'),
      repair: (pattern) => pattern.slice(2) || '**',
    },
    {
      why: 'leads out of the folder that holds .claude',
      help: 'Start the pattern from that folder.',
      isIn: (pattern) => pattern.startsWith('../'),
    },
    {
      why: 'has backslashes between its folders',
      help: "Write '/', on Windows too.",
      isIn: (pattern) => /\\[\w*]/.test(pattern),
    },
    {
      why: 'has alternatives in round brackets',
      help: "Write them in braces, such as '*.{ts,js}'.",
      isIn: (pattern) => /\([\w.-]+\|[\w.|-]+\)/.test(pattern),
    },
  ],
};
