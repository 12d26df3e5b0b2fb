import { childOf, type Workspace } from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness/projects';
import { stringAt } from '@agentlint/syntax';

/** A version as its numbers, cut to those that make a release line: `[16]`, or `[3, 12]` for Python. */
export type Line = readonly number[];

/** What one file says of a product's version. */
export interface Declared {
  readonly file: string;
  /** The oldest version that it allows. Absent where that cannot be told, as in `latest` or `catalog:`. */
  readonly oldest?: Line;
  /** It says what the project needs, and not only what its team has installed. */
  readonly isFloor: boolean;
}

/** A place that may hold a version range. */
interface Source {
  readonly file: string;
  readonly isFloor?: boolean;
  read(path: string, workspace: Workspace): string | undefined;
}

export interface Product {
  /** As prose has it. */
  readonly name: string;
  /** How many numbers make a release line. */
  readonly depth: number;
  readonly sources: readonly Source[];
}

const json = (file: string, ...keys: string[]): Source => ({
  file,
  read: (path, workspace) => stringAt(jsonAt(path, workspace), ...keys)?.value,
});
const line = (file: string, pattern: RegExp): Source => ({
  file,
  read: (path, workspace) => pattern.exec(workspace.read(path) ?? '')?.[1],
});
const floor = (source: Source): Source => ({ ...source, isFloor: true });
const pin = (file: string): Source => line(file, /^\s*([^\s#]+)/m);

const npm = (name: string, id: string): Product => ({
  name,
  depth: 1,
  sources: ['dependencies', 'devDependencies', 'peerDependencies'].map((key) => json('package.json', key, id)),
});

export const PRODUCTS: readonly Product[] = [
  npm('Angular', '@angular/core'),
  npm('Astro', 'astro'),
  npm('Electron', 'electron'),
  npm('ESLint', 'eslint'),
  npm('Expo SDK', 'expo'),
  npm('Express', 'express'),
  npm('Fastify', 'fastify'),
  npm('Jest', 'jest'),
  npm('NestJS', '@nestjs/core'),
  npm('Next.js', 'next'),
  npm('Nuxt', 'nuxt'),
  npm('Nx', 'nx'),
  npm('Prisma', 'prisma'),
  npm('React Router', 'react-router'),
  { ...npm('React Native', 'react-native'), depth: 2 },
  npm('React', 'react'),
  npm('Storybook', 'storybook'),
  npm('SvelteKit', '@sveltejs/kit'),
  npm('Svelte', 'svelte'),
  npm('Tailwind CSS', 'tailwindcss'),
  npm('Tailwind', 'tailwindcss'),
  npm('TypeScript', 'typescript'),
  npm('Vitest', 'vitest'),
  npm('Vite', 'vite'),
  npm('Vue', 'vue'),
  npm('Zod', 'zod'),
  { name: 'pnpm', depth: 1, sources: [line('package.json', /"packageManager":\s*"pnpm@([\d.]+)/)] },
  {
    name: 'Node.js',
    depth: 1,
    sources: [floor(json('package.json', 'engines', 'node')), pin('.nvmrc'), pin('.node-version')],
  },
  {
    name: 'Python',
    depth: 2,
    sources: [floor(line('pyproject.toml', /^(?:requires-)?python\s*=\s*["']([^"']+)/m)), pin('.python-version')],
  },
  { name: 'Go', depth: 2, sources: [floor(line('go.mod', /^go (\S+)/m))] },
  { name: 'PHP', depth: 2, sources: [floor(json('composer.json', 'require', 'php'))] },
  { name: 'Laravel', depth: 1, sources: [json('composer.json', 'require', 'laravel/framework')] },
  { name: 'Ruby', depth: 2, sources: [pin('.ruby-version')] },
  { name: 'Rails', depth: 2, sources: [line('Gemfile.lock', /^ {4}rails \(([\d.]+)/m)] },
];

export function declaredIn(folder: string, { sources, depth }: Product, workspace: Workspace): Declared[] {
  return sources.flatMap((source) => {
    const file = childOf(folder, source.file);
    const range = source.read(file, workspace);
    return range === undefined ? [] : { file, oldest: oldestIn(range, depth), isFloor: source.isFloor === true };
  });
}

function oldestIn(range: string, depth: number): Line | undefined {
  const starts = range.split(/\|\|?/).map((one) => /^\s*(?:[~^]|[>~=]?=|>)?\s*v?(\d+(?:\.\d+)*)/.exec(one)?.[1]);
  if (starts.includes(undefined)) return undefined;
  return starts.map((start = '') => lineOf(start, depth)).sort(compareLines)[0];
}

export function lineOf(version: string, depth: number): Line {
  return version.split('.', depth).map(Number);
}

/** Only as far as both go: Python 3 is no older than Python 3.12. */
export function compareLines(a: Line, b: Line): number {
  return a.map((part, index) => part - (b[index] ?? part)).find((difference) => difference !== 0) ?? 0;
}
