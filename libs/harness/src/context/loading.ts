import { childOf, foldersUp, type Workspace } from '@agentlint/engine';
import { Lines } from '@agentlint/syntax';
import type { ToolId } from '../tool';
import { foldersBelow } from './listing';
import { contentAt, isIgnoredPersonalFile, measure } from './reading';
import { offsetAfterBytes, tokensIn } from './sizes';
import type { Context, ContextOptions, LoadedFile, ShadowedFile, When } from './types';

/** A file, and the folder whose instructions it is part of. */
export interface Found {
  readonly file: string;
  readonly folder: string;
}

export interface Load {
  readonly when: When;
  readonly reason: string;
  /** By default the whole file. */
  readonly bytes?: number;
  /** The file is cut off after so many bytes. */
  readonly most?: number;
  readonly importedBy?: string;
}

export const FURTHER_DOWN: Load = { when: 'on-demand', reason: 'when a file in its folder is read' };

/** One tool's context in the making. */
export class Loading {
  /** The folders from the root down to the starting one. */
  readonly path: readonly string[];
  /** Set by a tool that stops loading after so many bytes. */
  limit: number | undefined;
  private readonly files = new Map<string, LoadedFile>();
  private readonly shadowed = new Map<string, ShadowedFile>();
  private readonly realPaths = new Set<string>();

  constructor(
    readonly directory: string,
    readonly workspace: Workspace,
    readonly options: ContextOptions,
  ) {
    this.path = foldersUp(directory).reverse();
  }

  has(file: string): boolean {
    const { workspace, options } = this;
    if (workspace.isFile(file)) return true;
    return options.local === true && isIgnoredPersonalFile(file, workspace) && contentAt(file, workspace) !== undefined;
  }

  /** Those of the names that exist in the folder, in their order. */
  find(folder: string, names: readonly string[]): Found[] {
    return names.map((name) => ({ file: childOf(folder, name), folder })).filter(({ file }) => this.has(file));
  }

  /** How a file loads for being in one of the folders down to the starting one. */
  onThePath(folder: string): Load {
    return { when: 'start', reason: folder === this.directory ? 'in the starting folder' : 'in a folder above' };
  }

  /** The deeper folders that hold such a file. None unless the complete context is asked for. */
  below(patterns: readonly string[]): string[] {
    return this.options.complete ? foldersBelow(this.directory, patterns, this.workspace) : [];
  }

  /** For settings that count only in the starting folder. Nothing is asked unless the complete context is. */
  shadowSettingsAbove(name: string): void {
    for (const folder of this.options.complete ? this.path.slice(0, -1) : []) {
      for (const found of this.find(folder, [name])) this.shadow(found, "only the starting folder's settings apply");
    }
  }

  /** Under this name or through a symbolic link. */
  hasLoaded(file: string): boolean {
    return this.realPaths.has(this.workspace.realPath(file));
  }

  /** Returns the bytes that it adds. */
  load({ file, folder }: Found, { when, reason, importedBy, most = Infinity, bytes: given }: Load): number {
    if (this.files.has(file) || (when === 'on-demand' && !this.options.complete)) return 0;
    const whole = given ?? measure(file, this.workspace).bytes;
    const bytes = Math.min(whole, most);
    const cut = bytes < whole && {
      truncated: true as const,
      cutAtLine: this.lineAfter(file, bytes),
      lostBytes: whole - bytes,
    };
    const origin = importedBy !== undefined && { importedBy };
    this.files.set(file, { file, folder, when, bytes, tokens: tokensIn(bytes), reason, ...origin, ...cut });
    this.realPaths.add(this.workspace.realPath(file));
    return bytes;
  }

  /** The first reason given for a file stands, unless the file is loaded after all. */
  shadow({ file, folder }: Found, reason: string, more?: Pick<ShadowedFile, 'excluded' | 'lostBytes'>): void {
    if (!this.shadowed.has(file)) this.shadowed.set(file, { file, folder, reason, ...more });
  }

  finish(platform: ToolId): Context {
    const all = [...this.files.values()];
    const start = all.filter(({ when }) => when === 'start');
    const bytes = start.reduce((sum, file) => sum + file.bytes, 0);
    return {
      platform,
      directory: this.directory,
      bytes,
      tokens: tokensIn(bytes),
      ...(this.limit !== undefined && { limit: this.limit }),
      files: [...start, ...all.filter(({ when }) => when !== 'start')],
      shadowed: [...this.shadowed.values()].filter(({ file, lostBytes }) => lostBytes || !this.hasLoaded(file)),
    };
  }

  private lineAfter(file: string, bytes: number): number | undefined {
    const content = contentAt(file, this.workspace);
    return content?.text ? new Lines(content.text).positionOf(offsetAfterBytes(content, bytes)).line : undefined;
  }
}
