import type { Placeholders } from '@agentlint/harness/settings/parsed';

/** `{env:NAME}` or `{file:path}`. */
export const PLACEHOLDER = /\{(env|file):([^{}]+)\}/g;

/** OpenCode fills them in before it parses. */
export const PLACEHOLDERS: Placeholders = { unquoted: /\{(?:env|file):[^{}"\r\n]+\}/y, anyText: PLACEHOLDER };
