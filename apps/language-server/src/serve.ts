import { join } from 'node:path';
import { maskSecrets, VERSION } from '@agentlint/api';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  CodeActionKind,
  createConnection,
  MessageType,
  ShowMessageNotification,
  StreamMessageReader,
  StreamMessageWriter,
  TextDocuments,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type ServerCapabilities,
  type ShowMessageParams,
} from 'vscode-languageserver/node';
import { codeActions, FIX_ALL } from './code-actions';
import { Publisher } from './diagnostics';
import { FIX_ON_DISK, fixOnDisk } from './fix-on-disk';
import type { LinterSetup } from './linter-process';
import { fileOf } from './locate';
import { Workspaces } from './workspaces';

export interface ServeOptions extends Partial<Pick<LinterSetup, 'linterFile' | 'patienceMs'>> {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL] },
  executeCommandProvider: { commands: [FIX_ON_DISK] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Speaks the Language Server Protocol until the input ends. The editor's `exit` ends the process. */
export async function serve(options: ServeOptions): Promise<void> {
  const { input, output, linterFile = join(__dirname, 'language-linter.js'), patienceMs = 60_000 } = options;
  const reader = new StreamMessageReader(input);
  const connection = createConnection(reader, new StreamMessageWriter(output));
  const documents = new TextDocuments(TextDocument);
  let client: ClientCapabilities = {};
  let isOpen = true;

  // A write fails only when the editor has gone, and then the input ends too.
  const unheard = (): void => {};
  const show = (message: string): void => {
    const params: ShowMessageParams = { type: MessageType.Warning, message: `agentlint: ${maskSecrets(message)}` };
    if (isOpen) connection.sendNotification(ShowMessageNotification.type, params).catch(unheard);
  };
  // What goes wrong in one lint tends to go wrong at every keystroke.
  const warned = new Set<string>();
  const warn = (message: string): void => {
    if (!warned.has(message)) show(message);
    warned.add(message);
  };
  const log = (line: string): void => void (isOpen && connection.console.log(maskSecrets(line)));
  const publisher = new Publisher((params) => void connection.sendDiagnostics(params).catch(unheard), warn);
  const workspaces: Workspaces = new Workspaces({ linterFile, patienceMs, log, warn }, () =>
    publisher.publish(workspaces.all),
  );
  const pathsOf = (folders: readonly { uri: string }[]): string[] => folders.flatMap(({ uri }) => fileOf(uri) ?? []);

  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, rootUri }) => {
    client = capabilities;
    workspaces.trusted = (initializationOptions as { trusted?: unknown } | null | undefined)?.trusted !== false;
    workspaces.folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    return { capabilities: CAPABILITIES, serverInfo: { name: 'agentlint', version: VERSION } };
  });
  connection.onInitialized(() => {
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const gone = pathsOf(removed);
      workspaces.folders = [...workspaces.folders.filter((folder) => !gone.includes(folder)), ...pathsOf(added)];
      for (const document of documents.all()) workspaces.update(document);
    });
  });
  documents.onDidChangeContent(({ document }) => workspaces.update(document));
  documents.onDidSave(({ document }) => workspaces.update(document));
  documents.onDidClose(({ document }) => workspaces.remove(document.uri));
  connection.onCodeAction((params) => codeActions(params, workspaces.holding(params.textDocument.uri), client));
  connection.onExecuteCommand(async ({ arguments: args = [] }) => {
    const refusal = await fixOnDisk(workspaces, args);
    if (refusal) show(refusal);
  });
  connection.onShutdown(() => workspaces.close());
  connection.onExit(() => workspaces.close());

  documents.listen(connection);
  connection.listen();
  await new Promise((ended) => {
    reader.onClose(ended);
    input.on('end', ended);
  });
  isOpen = false;
  workspaces.close();
  connection.dispose();
}
