import fs from 'node:fs';
import { isLiteralGlob } from '@agentlint/engine';
import { expect, it } from 'vitest';
import { TOOLBOX } from './registry';

it('starts every pattern with a literal name, but for three endings, which keeps discovery to one lookup a file', () => {
  const patterns = TOOLBOX.kinds.flatMap((kind) => kind.patterns);
  expect(patterns.filter((pattern) => !isLiteralGlob(pattern.split('/')[0]))).toEqual([
    '*.agent.md',
    '*.instructions.md',
    '*.prompt.md',
  ]);
});

it('describes the frontmatter of every kind that has one', () => {
  expect(TOOLBOX.kinds.filter((kind) => !kind.frontmatter !== !kind.component).map(({ id }) => id)).toEqual([]);
});

it('gives every near miss a kind and a way out', () => {
  const kinds = TOOLBOX.kinds.map(({ id }) => id);
  expect(TOOLBOX.common.nearMisses.filter(({ kind, move, help }) => !kinds.includes(kind) || !(move || help))).toEqual(
    [],
  );
});

it('holds one tool for each folder, under its name', () => {
  const folders = fs.readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(TOOLBOX.tools.map(({ id }) => id).sort()).toEqual(folders.map(({ name }) => name).sort());
});

it('gives no two kinds one id', () => {
  expect(new Set(TOOLBOX.kinds.map(({ id }) => id)).size).toBe(TOOLBOX.kinds.length);
});
