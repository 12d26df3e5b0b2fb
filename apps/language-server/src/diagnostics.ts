import { leavesWorkspace, maskSecrets, type Failure, type Finding } from '@agentlint/api';
import { DiagnosticSeverity, Range, type Diagnostic, type PublishDiagnosticsParams } from 'vscode-languageserver';
import { uriOf } from './locate';
import type { OpenWorkspace } from './open-workspace';

const SOURCE = 'agentlint';
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};
/** The protocol cuts a position back to the end of its line. */
const END_OF_LINE = 2 ** 31 - 1;

export function toDiagnostic({ rule, severity, message, help, line, column, endLine, endColumn }: Finding): Diagnostic {
  return {
    range: Range.create(line - 1, column - 1, endLine - 1, endColumn - 1),
    severity: SEVERITIES[severity],
    source: SOURCE,
    code: rule,
    message: help ? `${message}\n${help}` : message,
  };
}

function fromFailure({ message, line = 1, column = 1 }: Failure): Diagnostic {
  const range = Range.create(line - 1, column - 1, line - 1, END_OF_LINE);
  return { range, severity: DiagnosticSeverity.Error, source: SOURCE, message: maskSecrets(message) };
}

/** Tells the editor what has changed since it was last told. */
export class Publisher {
  /** By URI, for those that have diagnostics. */
  private shown = new Map<string, string>();

  constructor(
    private readonly send: (params: PublishDiagnosticsParams) => void,
    private readonly warn: (message: string) => void,
  ) {}

  publish(workspaces: readonly OpenWorkspace[]): void {
    const before = this.shown;
    this.shown = new Map();
    for (const params of workspaces.flatMap((workspace) => this.paramsOf(workspace))) {
      if (params.diagnostics.length === 0) continue;
      const text = JSON.stringify(params);
      this.shown.set(params.uri, text);
      if (before.get(params.uri) !== text) this.send(params);
    }
    for (const uri of before.keys()) if (!this.shown.has(uri)) this.send({ uri, diagnostics: [] });
  }

  /** A failure, such as a mistake in a config, goes on the file that it names, whether that is open or not. */
  private paramsOf({ judged, failures }: OpenWorkspace): PublishDiagnosticsParams[] {
    const byUri = new Map<string, PublishDiagnosticsParams>();
    for (const {
      document: { uri },
      version,
      diagnostics,
    } of judged) {
      byUri.set(uri, { uri, version, diagnostics: diagnostics.map(toDiagnostic) });
    }
    for (const failure of failures) {
      const { file, message } = failure;
      const open = judged.find(({ location }) => location.path === file || location.realPath === file);
      const [first] = judged;
      if (file === undefined || !first || leavesWorkspace(file)) {
        this.warn(file === undefined ? message : `${file}: ${message}`);
        continue;
      }
      const uri = open?.document.uri ?? uriOf(first.location, file);
      const params = byUri.get(uri) ?? { uri, diagnostics: [] };
      params.diagnostics.push(fromFailure(failure));
      byUri.set(uri, params);
    }
    return [...byUri.values()];
  }
}
