import { join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import fs from 'node:fs';
import { withTree, type TestTree } from '@agentlint/api';
import { buildSync } from 'esbuild';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  createMessageConnection,
  Range,
  type CodeAction,
  type Diagnostic,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type TextDocumentEdit,
} from 'vscode-languageserver/node';
import { serve } from '../serve';

const CAPABLE = {
  workspace: { workspaceFolders: true, workspaceEdit: { documentChanges: true, resourceOperations: ['create'] } },
};

let built: string | undefined;

/** The linter's process needs JavaScript. Inside node_modules, it finds the libraries. */
function linterFile(): string {
  if (built) return built;
  const outfile = resolve(`node_modules/.cache/agentlint-tests/linter-${process.env.VITEST_POOL_ID}.js`);
  const entryPoints = ['apps/language-server/src/linter/main.ts'];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', packages: 'external', logLevel: 'error' });
  return (built = outfile);
}

/** Plays the editor, over streams in memory. Paths are from the tree's root. */
export class Editor {
  readonly messages: string[] = [];
  readonly logs: string[] = [];
  readonly published: PublishDiagnosticsParams[] = [];
  private readonly buffers = new Map<string, TextDocument>();

  constructor(
    readonly root: string,
    readonly connection: MessageConnection,
  ) {
    connection.onNotification('textDocument/publishDiagnostics', (params) => void this.published.push(params));
    connection.onNotification('window/showMessage', ({ message }) => void this.messages.push(message));
    connection.onNotification('window/logMessage', ({ message }) => void this.logs.push(message));
    connection.listen();
  }

  uri(path: string): string {
    return pathToFileURL(join(this.root, path)).href;
  }

  text(path: string): string {
    return this.buffers.get(this.uri(path))?.getText() ?? fs.readFileSync(join(this.root, path), 'utf8');
  }

  /** Opens the file if it is not open, and gives it this text without saving. */
  type(path: string, text = this.text(path)): Promise<void> {
    const uri = this.uri(path);
    const version = (this.buffers.get(uri)?.version ?? 0) + 1;
    this.buffers.set(uri, TextDocument.create(uri, '', version, text));
    return version === 1
      ? this.connection.sendNotification('textDocument/didOpen', {
          textDocument: { uri, languageId: '', version, text },
        })
      : this.connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version },
          contentChanges: [{ text }],
        });
  }

  close(path: string): Promise<void> {
    this.buffers.delete(this.uri(path));
    return this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri(path) } });
  }

  diagnostics(path: string): Diagnostic[] {
    return this.published.findLast(({ uri }) => uri === this.uri(path))?.diagnostics ?? [];
  }

  rules(path: string): unknown[] {
    return this.diagnostics(path).map(({ code }) => code);
  }

  /** The server lints before it answers, so afterwards the diagnostics are those of the buffers as they are. */
  actions(path: string, only?: string[], range = Range.create(0, 0, 9999, 0)): Promise<CodeAction[]> {
    const params = { textDocument: { uri: this.uri(path) }, range, context: { diagnostics: [], only } };
    return this.connection.sendRequest('textDocument/codeAction', params);
  }

  async apply({ edit, command }: CodeAction): Promise<void> {
    for (const change of edit?.documentChanges ?? []) {
      const isCreation = 'kind' in change;
      const uri = 'uri' in change ? change.uri : (change as TextDocumentEdit).textDocument.uri;
      const path = decodeURIComponent(uri.slice(this.uri('/').length));
      const before = isCreation ? undefined : TextDocument.create(uri, '', 0, this.text(path));
      await this.type(path, before ? TextDocument.applyEdits(before, (change as TextDocumentEdit).edits as never) : '');
    }
    if (command) await this.connection.sendRequest('workspace/executeCommand', command);
  }

  async choose(path: string, title: RegExp): Promise<void> {
    const actions = await this.actions(path);
    const action = actions.find((one) => title.test(one.title));
    if (!action) throw new Error(`${title} is not among: ${actions.map((one) => one.title).join('; ')}`);
    await this.apply(action);
  }
}

export interface EditorOptions extends TestTree {
  readonly folders?: readonly string[];
  readonly initialize?: object;
  readonly patienceMs?: number;
}

export function withEditor(options: EditorOptions, use: (editor: Editor) => Promise<void>): Promise<void> {
  return withTree(options, async (root) => {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const serving = serve({ input, output, linterFile: linterFile(), patienceMs: options.patienceMs });
    const editor = new Editor(root, createMessageConnection(output, input));
    const workspaceFolders = (options.folders ?? ['']).map((name) => ({ name, uri: editor.uri(name) }));
    try {
      const params = { processId: null, capabilities: CAPABLE, workspaceFolders, ...options.initialize };
      await editor.connection.sendRequest('initialize', params);
      await editor.connection.sendNotification('initialized', {});
      await use(editor);
    } finally {
      input.end();
      await serving;
      editor.connection.dispose();
    }
  });
}
