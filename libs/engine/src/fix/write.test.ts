import fs from 'node:fs';
import os from 'node:os';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { writeAtomically } from './write';

const OLD = 'the old content';
const { writeFileSync } = fs;
let folder, file;
beforeEach(() => {
  folder = fs.mkdtempSync(`${os.tmpdir()}/agentlint-`);
  writeFileSync((file = `${folder}/a`), OLD, { mode: 0o640 });
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

const contents = () => fs.readdirSync(folder).map((name) => fs.readFileSync(`${folder}/${name}`, 'utf8'));
const link = () => fs.linkSync(file, `${folder}/b`);
/** The writes with these numbers stop after two bytes. */
function fillDiskAt(...failing) {
  let count = 0;
  vi.spyOn(fs, 'writeFileSync').mockImplementation((path, content, options) => {
    if (!failing.includes(++count)) return writeFileSync(path, content, options);
    writeFileSync(path, 'XX', options);
    throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'write' });
  });
}
/** Only root can make a file of another owner, so the file claims to have one. */
function claimOwner() {
  const { statSync } = fs;
  vi.spyOn(fs, 'statSync').mockImplementation((path, options) =>
    Object.assign(statSync(path, options), path === file && { uid: 1234, gid: 4321 }),
  );
}

it('keeps hard links and the mode', () => {
  link();
  writeAtomically(file, 'new');
  expect([contents(), fs.statSync(file).mode & 0o777]).toEqual([['new', 'new'], 0o640]);
});

it("gives the new file the old one's owner", () => {
  claimOwner();
  const chown = vi.spyOn(fs, 'chownSync').mockImplementation(() => undefined);
  writeAtomically(file, 'new');
  expect(chown).toHaveBeenCalledWith(expect.any(String), 1234, 4321);
  expect([contents(), fs.statSync(file).mode & 0o777]).toEqual([['new'], 0o640]);
});

it('keeps the very file where it may not give the owner', () => {
  const { ino } = fs.statSync(file);
  claimOwner();
  vi.spyOn(fs, 'chownSync').mockImplementation(() => {
    throw new Error('not permitted');
  });
  writeAtomically(file, 'new');
  expect([contents(), fs.statSync(file).ino]).toEqual([['new'], ino]);
});

it.each([
  [1, false],
  [1, true],
  [2, true],
])('loses nothing when write %i fails (hard link: %s)', (failing, isLinked) => {
  if (isLinked) link();
  fillDiskAt(failing);
  expect(() => writeAtomically(file, 'new')).toThrow('full');
  expect(contents()).toEqual(isLinked ? [OLD, OLD] : [OLD]);
});

it('names its copy where the old content cannot be put back', () => {
  link();
  fillDiskAt(2, 3);
  expect(() => writeAtomically(file, 'new')).toThrow(/^the disk is full; its old content is in \.a\..*\.tmp$/);
  expect(contents()).toContain(OLD);
});

it('leaves a link that leads nowhere', () => {
  fs.symlinkSync('gone', `${folder}/link`);
  expect(() => writeAtomically(`${folder}/link`, 'new')).toThrow('leads nowhere');
});
