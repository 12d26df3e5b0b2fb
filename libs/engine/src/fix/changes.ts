import fs from 'node:fs';
import { applyEdits, encode, overlaps, type TextEdit } from '@agentlint/syntax';
import { digestOf } from '../digest';
import { causeOf, type Failure } from '../failure';
import type { BoundFix, Diagnostic } from '../finding';
import { Checkout } from '../tree/checkout';
import type { Content } from '../tree/disk';
import { FileSystem, type Overlay } from '../tree/file-system';
import { staysInside, writeAtomically } from './write';

export interface Change {
  readonly path: string;
  /** Undefined for a new file. */
  readonly before: Content | undefined;
  text: string;
  executable?: boolean;
  saveAsUtf8?: boolean;
}

const isRewritten = ({ before, text, saveAsUtf8 }: Change): boolean => saveAsUtf8 === true || text !== before?.text;

/** Fixes that are applied in memory, pass after pass, and written once. */
export class Changes {
  readonly failures: Failure[] = [];
  private readonly byPath = new Map<string, Change>();
  private readonly disk: Checkout;

  /** With `unsaved`, fixes start from that text, and the changes are not for `write`. */
  constructor(
    root: string,
    private readonly unsaved: Overlay = {},
  ) {
    this.disk = new Checkout(root);
  }

  get all(): Change[] {
    return [...this.byPath.values()].filter((change) => change.executable || isRewritten(change));
  }

  get overlay(): Overlay {
    return Object.fromEntries(
      this.all.map((change) => {
        const { path, text, executable, saveAsUtf8 } = change;
        return [path, { executable, saveAsUtf8, text: isRewritten(change) ? text : undefined }];
      }),
    );
  }

  /** Applies one fix for each finding, leaving those that overlap an earlier one to the next pass. Returns those fixed. */
  apply<T extends Pick<Diagnostic, 'fixes'>>(diagnostics: readonly T[], aggressive: boolean): T[] {
    const editsByChange = new Map<Change, TextEdit[]>();
    const bases = new Map<Change, string>();
    const applied: T[] = [];
    for (const diagnostic of diagnostics) {
      const fix = diagnostic.fixes.find(({ only }) => !only || (aggressive && only === 'aggressive'));
      const change = fix && this.changeFor(fix);
      if (!fix || !change) continue;
      if (!bases.has(change)) bases.set(change, digestOf(change.text));
      if (fix.basis === undefined ? change.before : fix.basis !== bases.get(change)) {
        this.failures.push(changedMeanwhile(change.path));
        continue;
      }
      const taken = editsByChange.get(change) ?? [];
      const edits = fix.edits ?? [];
      if (edits.some((edit) => taken.some((other) => overlaps(edit, other)))) continue;
      for (const edit of edits) taken.push(edit);
      editsByChange.set(change, taken);
      if (fix.executable) change.executable = true;
      if (fix.saveAsUtf8) change.saveAsUtf8 = true;
      applied.push(diagnostic);
    }
    for (const [change, edits] of editsByChange) change.text = applyEdits(change.text, edits);
    return applied;
  }

  /** Returns the paths written. A file that changed since it was read is left alone. */
  write(): string[] {
    const written = this.all.flatMap((change) => {
      try {
        // A hard link has its new text once the file's other name is written.
        if ([change.before?.text, change.text].includes(this.saved(change.path)?.text)) return this.save(change);
        this.failures.push(changedMeanwhile(change.path));
      } catch (error) {
        this.failures.push({ file: change.path, message: `cannot be fixed: ${causeOf(error)}` });
      }
      return [];
    });
    this.stageExecutables(written.filter((path) => this.byPath.get(path)?.executable));
    return written;
  }

  /** Where git does not look at the disk's modes, a bit that is set there alone would reach no other clone. */
  private stageExecutables(paths: readonly string[]): void {
    try {
      if (paths.length > 0 && this.disk.git.holdsModes) this.disk.git.stageExecutable(paths);
    } catch (error) {
      for (const file of paths) this.failures.push({ file, message: `cannot be fixed: ${causeOf(error)}` });
    }
  }

  private save(change: Change): string {
    const { path, before, text, executable, saveAsUtf8 } = change;
    const absolute = this.disk.absolute(path);
    if (isRewritten(change)) writeAtomically(absolute, before && !saveAsUtf8 ? encode({ ...before, text }) : text);
    if (executable) {
      // Whoever may read it may now run it.
      const { mode } = fs.statSync(absolute);
      fs.chmodSync(absolute, mode | ((mode & 0o444) >> 2));
    }
    return path;
  }

  private changeFor({ file: path }: BoundFix): Change | undefined {
    let change = this.byPath.get(path);
    if (!change && this.mayWrite(path)) {
      const before = this.saved(path);
      this.byPath.set(path, (change = { path, before, text: before?.text ?? '' }));
    }
    return change;
  }

  /** Not a file that a sparse checkout leaves out, and not a text file that is, or may be, a symbolic link. */
  private mayWrite(path: string): boolean {
    const { git, root } = this.disk;
    if (git.setup.git === 'refuses' || this.disk.isLinkAsText(path)) return false;
    return staysInside(root, path) && (!git.skipped.has(path) || fs.existsSync(this.disk.absolute(path)));
  }

  private saved(path: string): Content | undefined {
    const exists = this.unsaved[path]?.text !== undefined || fs.existsSync(this.disk.absolute(path));
    // A disk remembers what it has just read, and this must see the file as it is now.
    return exists ? new FileSystem(this.disk.root, this.unsaved).read(path) : undefined;
  }
}

function changedMeanwhile(file: string): Failure {
  return { file, message: 'changed while it was being checked, so it was not fixed. Run the fix again.' };
}
