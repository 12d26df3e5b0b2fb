import type { Range } from '@agentlint/syntax';
import type { Tool } from '../types';

/** Instructions that a tool never sees. Each is one mistake, found on one file. */
export type Unseen = Range &
  (
    | {
        readonly cause: 'hides-agents-md';
        readonly hidden: string;
        /** Those that read only the hidden file. */ readonly tools: readonly Tool[];
      }
    | { readonly cause: 'no-fallback'; readonly hider: string }
    | { readonly cause: 'overridden'; readonly tools: readonly Tool[] }
    | { readonly cause: 'not-named-for-gemini'; readonly hasOwnFile: boolean }
    | { readonly cause: 'another-tools-file'; readonly tools: readonly Tool[] }
  );
