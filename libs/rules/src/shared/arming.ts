// A fix that makes a tool read something also puts into effect what that starts or permits. Any repair can do so, since
// tools drop a whole file for one bad value. So the file decides whether plain `--fix` may apply a fix, not the rule.
import {
  fixesOf,
  withRevision,
  type FileKind,
  type Fix,
  type Reference,
  type Revision,
  type Rule,
  type SourceFile,
} from '@agentlint/engine';
import { isHarnessKind, kindOf, type HarnessKind } from '@agentlint/harness';
import { applyEdits, entriesOf, itemsOf, textOf, type Node, type TextEdit } from '@agentlint/syntax';

/** Parts of the names of settings that start a program or decide what the agent may do. */
// prettier-ignore
const ACTIVE_SETTING = new RegExp([
  'hook', 'command(?!s\\b)', 'mcp', 'server', 'lsp', 'monitor', 'status.?line', 'suggestion\\b', 'helper', 'refresh',
  'credential', 'wrapper', 'notify', 'formatter', 'shell', 'editor\\b', '\\benv\\b', '\\bnpm\\b', 'plugin', 'market',
  'extension', 'package', 'dependencies', 'permission', 'allow', 'deny', 'approv', 'trust', 'sandbox', 'network', 'polic',
  'tools', 'director', 'web.?search',
].join('|'), 'i');
/** The same in frontmatter, where `tools` only narrows what an agent has. */
const ACTIVE_FIELD = /hooks|mcp|permission|allowed.?tools/i;
/** A prompt has a shell run these: !`…`, !{…} and a ```! block. */
const INLINE_COMMAND = /(?<![\w$])!`|!\{|```!/;

function isPluginManifest(kind: FileKind): boolean {
  return isHarnessKind(kind) && kind.patterns.some((pattern) => pattern === kind.tool?.pluginManifest);
}

/** Whether the kind is there to start programs or to install plugins, whatever its keys. */
function isActive(kind: HarnessKind): boolean {
  const { role, hooks, mcp, settings, startsPrograms } = kind;
  if (startsPrograms || role === 'script') return true;
  return role === 'config' && (hooks ?? mcp) !== undefined && !settings && !isPluginManifest(kind);
}

function configsBeside({ id, tool }: HarnessKind): string[] {
  return (tool?.files ?? [])
    .filter((kind) => kind.scope !== undefined && kind.role === 'config' && kind.id !== id)
    .flatMap(({ patterns }) => patterns);
}

const always = (): boolean => true;
const changesOnlyCase = ({ edits = [] }: Fix, { text }: SourceFile): boolean =>
  edits.every((edit) => edit.text.toLowerCase() === textOf(text, edit).toLowerCase());

/** The exceptions: the tool has loaded this hook already, and the fix changes neither its event nor its command. */
const REPAIRS_OF_LOADED_HOOKS: Readonly<Record<string, (fix: Fix, file: SourceFile) => boolean>> = {
  'hooks/script-not-executable': always,
  'hooks/script-crlf': always,
  'hooks/dead-matcher': changesOnlyCase,
};

/** A plugin whose manifest is refused loads none of its hooks and servers. */
const hasPluginConfigs: Reference<boolean> = ({ file, workspace }) =>
  isPluginManifest(file.definition) && configsBeside(kindOf(file)).some((path) => workspace.hasFile(file.root, path));

/** Makes each fix of the rule that could start a command or put a permission in force need `--fix-aggressive`. */
export function withoutArming<R extends Omit<Rule, 'kinds'>>(rule: R): R {
  const isExempt = REPAIRS_OF_LOADED_HOOKS[rule.id];
  const revise: Revision['revise'] = (problem, { file, resolve }) => {
    const arms = (fix: Fix): boolean =>
      !isExempt?.(fix, file) && ((rule.fixable && resolve(hasPluginConfigs)) || mayArm(fix, file));
    const rated = (fix: Fix): Fix => (!fix.only && arms(fix) ? { ...fix, only: 'aggressive' } : fix);
    return problem.fix ? { ...problem, fix: fixesOf(problem).map(rated) } : problem;
  };
  return withRevision(rule, { references: rule.fixable ? [hasPluginConfigs] : [], revise });
}

function mayArm({ file: path, edits = [], saveAsUtf8 }: Fix, file: SourceFile): boolean {
  if (!isHarnessKind(file.definition)) return false;
  // Another file is a script that this one starts.
  if (isActive(file.definition) || (path !== undefined && path !== file.path)) return true;
  if (file.syntax === 'markdown' && !file.dialect) return false;
  if (file.derive(hasInlineCommand)) return true;
  const isInBody =
    file.syntax === 'markdown' && file.data && edits.every(({ start }) => start >= file.frontmatter.bodyStart);
  return isInBody && !saveAsUtf8 ? false : hasActiveKeyAfter(edits, file);
}

function hasActiveKeyAfter(edits: readonly TextEdit[], file: SourceFile): boolean {
  if (!file.data) return hasActiveKey(file.withText(applyEdits(file.text, edits)));
  // A file may have a thousand fixes, so one that parses is not parsed again for each.
  return file.derive(hasActiveKey) || edits.some(({ text }) => activeKeysOf(file).test(text));
}

const activeKeysOf = ({ syntax }: SourceFile): RegExp => (syntax === 'markdown' ? ACTIVE_FIELD : ACTIVE_SETTING);

function hasInlineCommand(file: SourceFile): boolean {
  return (file.syntax === 'markdown' || kindOf(file).role === 'command') && INLINE_COMMAND.test(file.text);
}

function hasActiveKey(file: SourceFile): boolean {
  const active = activeKeysOf(file);
  const holdsOne = (node: Node | undefined): boolean =>
    itemsOf(node).some(holdsOne) || entriesOf(node).some(({ key, value }) => active.test(key) || holdsOne(value));
  // A config that still does not parse could hold anything.
  return file.data ? holdsOne(file.data) : file.syntax !== 'markdown';
}
