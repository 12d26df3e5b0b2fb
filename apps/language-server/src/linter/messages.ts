import type { Diagnostic, Failure, TextEdit } from '@agentlint/api';

export interface LinterOptions {
  /** Absolute and real. */
  readonly root: string;
  /** Whether the workspace's own code may run. */
  readonly trusted: boolean;
}

/** An open document. Its paths are from the root. */
export interface OpenFile {
  readonly path: string;
  /** Differs from `path` where that leads through a symbolic link. */
  readonly realPath: string;
  readonly text: string;
}

export interface Findings {
  /** For each open file, in the order that they were given. */
  readonly diagnostics: readonly (readonly Diagnostic[])[];
  readonly failures: readonly Failure[];
}

export interface Suppression {
  readonly title: string;
  readonly edit: TextEdit;
}

/** What the server may ask of the linter's process, one question at a time. */
export interface Questions {
  /** `outdated` means that only a new process can load the custom rules as they are now. */
  lint(files: readonly OpenFile[]): Promise<Findings | 'outdated'>;
  /** The file's text after all safe fixes, if they change it. */
  fixAll(file: OpenFile): Promise<string | undefined>;
  suppress(file: OpenFile, diagnostic: Diagnostic): Promise<Suppression | undefined>;
}

export interface Question {
  readonly name: keyof Questions;
  readonly args: readonly unknown[];
}

export type LinterMessage =
  | { readonly answer: unknown }
  | { readonly error: string }
  /** Something that the findings may depend on has changed on disk. */
  | { readonly changed: true }
  | { readonly warning: string };
