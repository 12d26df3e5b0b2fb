// A fix that makes a tool read something also puts into effect what that starts or permits. Any repair can do so, since
// tools drop a whole file for one bad value. So the file decides whether plain `--fix` may apply a fix, not the rule.
import { appliesTo, childOf, type Fix, type Reference, type Rule, type SourceFile } from '@agentlint/engine';
import { isHarnessKind, toolboxOf, type Toolbox } from '@agentlint/harness';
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
/** A prompt has a shell run these: !`…` and a ```! block, or Gemini's !{…}. */
const INLINE_COMMAND = /![`{]|```!/;
/** Kinds that are there to start programs or to install plugins, whatever their keys. */
const ACTIVE_KIND = /-(?:hooks|mcp|lsp|monitors|marketplace|script)$/;

const MANIFEST = 'plugin-manifest';
const pluginConfigs = ({ kinds }: Toolbox): string[] =>
  kinds
    .filter(({ id, scope, syntax }) => scope === 'plugin' && syntax === 'json' && id !== MANIFEST)
    .flatMap(({ patterns }) => patterns);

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
  file.kind === MANIFEST &&
  toolboxOf(workspace)
    .derive(pluginConfigs)
    .some((path) => workspace.isFile(childOf(file.root, path)));

/** Makes each fix of the rule that could start a command or put a permission in force need `--fix-aggressive`. */
export function withoutArming(rule: Rule): Rule {
  const isExempt = REPAIRS_OF_LOADED_HOOKS[rule.id];
  return {
    ...rule,
    ...(rule.fixable && appliesTo(rule, MANIFEST) && { references: { ...rule.references, hasPluginConfigs } }),
    isAggressive: (fix, { file, references }) =>
      !isExempt?.(fix, file) && (references.hasPluginConfigs === true || mayArm(fix, file)),
  };
}

function mayArm({ file: path, edits = [], saveAsUtf8 }: Fix, file: SourceFile): boolean {
  if (!isHarnessKind(file.definition)) return false;
  // Another file is a script that this one starts.
  if (ACTIVE_KIND.test(file.kind) || (path !== undefined && path !== file.path)) return true;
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

function hasInlineCommand({ syntax, kind, text }: SourceFile): boolean {
  return (syntax === 'markdown' || kind === 'gemini-command') && INLINE_COMMAND.test(text);
}

function hasActiveKey(file: SourceFile): boolean {
  const active = activeKeysOf(file);
  const holdsOne = (node: Node | undefined): boolean =>
    itemsOf(node).some(holdsOne) || entriesOf(node).some(({ key, value }) => active.test(key) || holdsOne(value));
  // A config that still does not parse could hold anything.
  return file.data ? holdsOne(file.data) : file.syntax !== 'markdown';
}
