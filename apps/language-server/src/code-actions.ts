import type { BoundFix, Diagnostic, TextEdit } from '@agentlint/api';
import {
  CodeActionKind,
  type ClientCapabilities,
  type CodeAction,
  type CodeActionParams,
  type Position,
  type Range,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { toDiagnostic } from './diagnostics';
import { editBetween, workspaceEdit } from './edits';
import { commandFor, keyOf } from './fix-on-disk';
import { targetOf } from './fix-target';
import type { Judged, OpenWorkspace } from './open-workspace';

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.agentlint`;
/** Each one takes a trial run, and a selection can span hundreds of findings. */
const MOST_SUPPRESSIONS = 3;

interface Offer {
  readonly workspace: OpenWorkspace;
  readonly judged: Judged;
  readonly client: ClientCapabilities;
}

export async function codeActions(
  { textDocument, range, context: { only } }: CodeActionParams,
  workspace: OpenWorkspace | undefined,
  client: ClientCapabilities,
): Promise<CodeAction[]> {
  const judged = await workspace?.current(textDocument.uri);
  if (!workspace || !judged) return [];
  const offer = { workspace, judged, client };
  const isAskedFor = (kind: string): boolean => only?.some((one) => `${kind}.`.startsWith(`${one}.`)) ?? false;
  const here = judged.diagnostics.filter((one) => touches(toDiagnostic(one).range, range));

  const actions: CodeAction[] = [];
  if (!only || isAskedFor(CodeActionKind.QuickFix))
    actions.push(...quickFixes(here, offer), ...(await suppressions(here, offer)));
  // Editors ask at every move of the cursor, so all fixes are worked out only on demand, or beside a fixable finding.
  const candidates = isAskedFor(FIX_ALL) ? judged.diagnostics : only ? [] : here;
  if (candidates.some(({ fixable }) => fixable)) actions.push(...(await fixAll(offer)));
  return judged.document.version === judged.version ? actions : [];
}

function touches(a: Range, b: Range): boolean {
  const isBefore = (x: Position, y: Position): boolean =>
    x.line < y.line || (x.line === y.line && x.character < y.character);
  return !isBefore(a.end, b.start) && !isBefore(b.end, a.start);
}

/** A fix that several findings share is offered once. */
function quickFixes(diagnostics: readonly Diagnostic[], offer: Offer): CodeAction[] {
  const byFix = new Map<string, CodeAction | undefined>();
  for (const diagnostic of diagnostics) {
    for (const fix of diagnostic.fixes) {
      const key = keyOf(fix);
      if (!byFix.has(key)) byFix.set(key, quickFix(fix, offer));
      byFix.get(key)?.diagnostics?.push(toDiagnostic(diagnostic));
    }
  }
  return [...byFix.values()].filter((action) => action !== undefined);
}

function quickFix(fix: BoundFix, { workspace, judged, client }: Offer): CodeAction | undefined {
  const target = targetOf(fix, judged, workspace);
  if (!target) return undefined;
  const edit =
    fix.executable || fix.saveAsUtf8 || fix.link ? undefined : workspaceEdit(target, fix.edits ?? [], client);
  return {
    title: fix.title,
    kind: CodeActionKind.QuickFix,
    diagnostics: [],
    isPreferred: !fix.only,
    ...(edit ? { edit } : { command: commandFor(judged.document.uri, fix) }),
  };
}

async function suppressions(diagnostics: readonly Diagnostic[], offer: Offer): Promise<CodeAction[]> {
  const distinct = new Map(diagnostics.map((one) => [`${one.rule}:${one.line}`, one]));
  const actions: CodeAction[] = [];
  for (const diagnostic of [...distinct.values()].slice(0, MOST_SUPPRESSIONS)) {
    const found = await offer.workspace.suppress(offer.judged, diagnostic);
    const edit = found && ownEdit(found.edit, offer);
    if (edit)
      actions.push({
        title: found.title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [toDiagnostic(diagnostic)],
        edit,
      });
  }
  return actions;
}

async function fixAll(offer: Offer): Promise<CodeAction[]> {
  const fixed = await offer.workspace.fixAll(offer.judged);
  const change = fixed === undefined ? undefined : editBetween(offer.judged.file.text, fixed);
  const edit = change && ownEdit(change, offer);
  return edit ? [{ title: 'Apply all safe agentlint fixes', kind: FIX_ALL, edit }] : [];
}

function ownEdit(change: TextEdit, { judged: { document, version, file }, client }: Offer): WorkspaceEdit | undefined {
  return workspaceEdit({ uri: document.uri, version, text: file.text }, [change], client);
}
