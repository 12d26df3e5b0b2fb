import fs from 'node:fs';
import { expect, it } from 'vitest';
import { brokenLinks, readManual } from './pages';

const pages = readManual('.');
const links = pages.flatMap((page) => page.links);

it('links only to files and headings in the repository', () => {
  expect(links.length).toBeGreaterThan(50);
  expect(brokenLinks('.')).toEqual([]);
});

it('links to each page from another', () => {
  const linked = new Set(links.filter(({ from, to }) => from !== to).map(({ to }) => to));
  expect(pages.map(({ file }) => file).filter((file) => file.startsWith('docs/') && !linked.has(file))).toEqual([]);
});

it('never lets npx download the unrelated package of this name, or take the flags for its own', () => {
  const commands = pages.flatMap(({ text }) => text.match(/npx (?:--?[\w-]* )*agentlint\b/g) ?? []);
  expect(commands.length).toBeGreaterThan(3);
  expect(commands.filter((command) => !command.startsWith('npx --no -- '))).toEqual([]);
});

it('never installs the unrelated package of this name', () => {
  const byName = /\b(?:npm|pnpm|yarn) (?:install|i|add) (?:-\S+ )*agentlint(?!@file:)\b.*/g;
  expect(pages.flatMap(({ text }) => text.match(byName) ?? [])).toEqual([]);
});

it('names the tarball that npm pack writes', () => {
  const { name, version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const named = pages.flatMap(({ text }) => text.match(/agentlint-[\d.]+\.tgz/g) ?? []);
  expect(new Set(named)).toEqual(new Set([`${name}-${version}.tgz`]));
});
