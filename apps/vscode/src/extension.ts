import { commands, workspace, type ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath('server/cli.js'), args: ['lsp'], transport: TransportKind.stdio };
  client = new LanguageClient('agentlint', 'agentlint', server, {
    // The server knows which files are its own, and a finding can depend on unsaved text in any other.
    documentSelector: [{ scheme: 'file' }],
    initializationOptions: () => ({ trusted: workspace.isTrusted }),
  });
  context.subscriptions.push(
    workspace.onDidGrantWorkspaceTrust(restart),
    commands.registerCommand('agentlint.restart', restart),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}

async function restart(): Promise<void> {
  // A server that is still starting has already been told that there is no trust, and cannot be stopped yet.
  await client?.start();
  await client?.restart();
}
