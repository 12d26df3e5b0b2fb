import { causeOf, type Diagnostic, type Failure } from '@agentlint/api';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { LinterProcess, type LinterSetup } from './linter-process';
import type { Findings, LinterOptions, OpenFile, Suppression } from './linter/messages';
import type { Location } from './locate';

const TYPING_PAUSE_MS = 150;

export interface OpenDocument {
  /** Always holds the editor's latest text. */
  readonly document: TextDocument;
  readonly location: Location;
}

/** A document's findings, with the text and version that they were made for. */
export interface Judged extends OpenDocument {
  readonly file: OpenFile;
  readonly version: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** The open documents under one root, and their latest findings. */
export class OpenWorkspace {
  /** By URI. */
  readonly documents = new Map<string, OpenDocument>();
  judged: readonly Judged[] = [];
  failures: readonly Failure[] = [];
  private readonly linter: LinterProcess;
  private queue: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private isDue = false;
  private isClosed = false;

  constructor(
    options: LinterOptions,
    private readonly setup: LinterSetup,
    private readonly onJudged: () => void,
  ) {
    // Changes on disk never put off a lint that is due, or a busy build would hold it up for good.
    this.linter = new LinterProcess(options, setup, () => this.isDue || this.schedule());
  }

  /** Lints once the changes pause. */
  schedule(): void {
    this.isDue = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.inTurn(() => this.lint()), TYPING_PAUSE_MS);
  }

  /** The findings for the text as it is now, without waiting for the pause. */
  async current(uri: string): Promise<Judged | undefined> {
    await this.inTurn(() => this.lint());
    return this.judged.find(({ document, version }) => document.uri === uri && document.version === version);
  }

  fixAll({ file }: Judged): Promise<string | undefined> {
    return this.inTurn(() => this.linter.ask('fixAll', file));
  }

  suppress({ file }: Judged, diagnostic: Diagnostic): Promise<Suppression | undefined> {
    return this.inTurn(() => this.linter.ask('suppress', file, diagnostic));
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.linter.stop();
  }

  private async lint(): Promise<void> {
    if (!this.isDue) return;
    this.isDue = false;
    const asked = [...this.documents.values()].map(({ document, location }) => {
      const file = { path: location.path, realPath: location.realPath, text: document.getText() };
      return { document, location, file, version: document.version };
    });
    let findings: Findings | undefined;
    try {
      if (asked.length > 0) findings = await this.findings(asked.map(({ file }) => file));
    } finally {
      this.judged = asked.map((one, index) => ({ ...one, diagnostics: findings?.diagnostics[index] ?? [] }));
      this.failures = findings?.failures ?? [];
      if (!this.isClosed) this.onJudged();
    }
  }

  private async findings(files: readonly OpenFile[]): Promise<Findings> {
    const findings = await this.linter.ask('lint', files);
    if (findings !== 'outdated') return findings;
    this.linter.stop();
    return this.findings(files);
  }

  /** Never rejects: the user is told what went wrong. */
  private inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
    const turn = this.queue
      .then(() => (this.isClosed ? undefined : work()))
      .catch((error: unknown) => void (this.isClosed || this.setup.warn(causeOf(error))));
    this.queue = turn;
    return turn;
  }
}
