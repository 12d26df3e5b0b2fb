import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { FileSystem } from './file-system';

const files = {
  'a/x': '',
  'a/y': '',
  'b/x': '',
  'b/y': '',
  'c/x': '',
  'c/z': '',
  'd/x': '',
  'd/y/inner': '',
  'e/x': '',
};

it('gives one listing to folders with the same entries', () =>
  withTree({ files }, (root) => {
    const disk = new FileSystem(root);
    expect(disk.list('b')).toBe(disk.list('a'));
  }));

it.each([
  ['another name', 'c', { x: 'file', z: 'file' }],
  ['another type', 'd', { x: 'file', y: 'folder' }],
  ['fewer entries', 'e', { x: 'file' }],
])('tells apart a folder with %s', (_, folder, entries) =>
  withTree({ files }, (root) => {
    const disk = new FileSystem(root);
    disk.list('a');
    expect(Object.fromEntries(disk.list(folder))).toEqual(entries);
  }),
);

it('adds an unsaved file to its own folder alone', () =>
  withTree({ files }, (root) => {
    const disk = new FileSystem(root, { 'a/new': { text: '' } });
    expect([...disk.list('a').keys()]).toEqual(['x', 'y', 'new']);
    expect([...disk.list('b').keys()]).toEqual(['x', 'y']);
  }));
