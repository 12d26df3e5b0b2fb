import type { Severity } from '@agentlint/engine';
import { lazy } from '@agentlint/syntax';

// It sets up standard output as it loads, which a thread has no use for.
const picocolors = lazy(() => require('picocolors') as typeof import('picocolors'));

export type Paint = (text: string) => string;
export type Palette = Readonly<Record<Severity | 'strong' | 'faint' | 'good' | 'accent', Paint>>;

export function paletteOf(color = false): Palette {
  const { red, yellow, blue, bold, dim, green, cyan } = picocolors().createColors(color);
  return { error: red, warning: yellow, info: blue, strong: bold, faint: dim, good: green, accent: cyan };
}

/** `FORCE_COLOR` comes first, as in Node itself, then `NO_COLOR`, then whether this is a terminal. */
export function wantsColor(env: Readonly<Record<string, string | undefined>>, isTerminal: boolean): boolean {
  if (env.FORCE_COLOR) return !['0', 'false'].includes(env.FORCE_COLOR);
  return isTerminal && !env.NO_COLOR && env.TERM !== 'dumb';
}
