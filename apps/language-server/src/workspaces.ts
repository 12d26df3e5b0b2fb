import { openSession } from '@agentlint/api';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { LinterSetup } from './linter-process';
import { locate, type Location } from './locate';
import { OpenWorkspace } from './open-workspace';

/** Sorts the editor's documents into workspaces. */
export class Workspaces {
  /** The editor's workspace folders, as paths. */
  folders: readonly string[] = [];
  trusted = true;
  private readonly byOptions = new Map<string, OpenWorkspace>();

  constructor(
    private readonly setup: LinterSetup,
    private readonly onJudged: () => void,
  ) {}

  get all(): OpenWorkspace[] {
    return [...this.byOptions.values()];
  }

  holding(uri: string): OpenWorkspace | undefined {
    return this.all.find(({ documents }) => documents.has(uri));
  }

  /** Takes a document that is new or has changed. */
  update(document: TextDocument): void {
    const location = locate(document.uri, this.folders);
    const workspace = location && this.workspaceFor(location);
    if (workspace !== this.holding(document.uri)) this.remove(document.uri);
    if (!location || !workspace) return;
    workspace.documents.set(document.uri, { document, location });
    workspace.schedule();
  }

  remove(uri: string): void {
    const workspace = this.holding(uri);
    workspace?.documents.delete(uri);
    workspace?.schedule();
  }

  close(): void {
    for (const workspace of this.all) workspace.close();
    this.byOptions.clear();
  }

  private workspaceFor({ root, path, folder }: Location): OpenWorkspace | undefined {
    // The user's trust is in the folders that they opened, not in wherever a stray file comes from.
    const options = { root, trusted: this.trusted && folder !== undefined };
    const key = JSON.stringify(options);
    const known = this.byOptions.get(key);
    if (known) return known;
    // A stray file, such as a library's source, is worth a process only if it is one of ours.
    if (folder === undefined && openSession({ root, customRules: false }).finder.rolesAt(path).length === 0)
      return undefined;

    const workspace = new OpenWorkspace(options, this.setup, () => {
      if (workspace.documents.size === 0) {
        workspace.close();
        this.byOptions.delete(key);
      }
      this.onJudged();
    });
    this.byOptions.set(key, workspace);
    return workspace;
  }
}
