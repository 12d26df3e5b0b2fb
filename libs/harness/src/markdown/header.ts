import type { SourceFile } from '@agentlint/engine';
import { textOf, valueAt, type Frontmatter, type MapNode, type Node } from '@agentlint/syntax';
import { isUnfilled } from '../layout/templates';
import { isLoose } from '../toolbox';
import type { Component } from './component';
import { componentOf } from './components';

/** Exactly one rule speaks for each state but `read`, and none for `opaque`: a template, or a form whose keys we do not know. */
export type HeaderState = 'read' | 'absent' | 'unclosed' | 'displaced' | 'cut-short' | 'invalid' | 'opaque';

export interface Header {
  readonly state: HeaderState;
  readonly frontmatter: Frontmatter;
  /** In the state `read`. */
  readonly fields?: MapNode;
}

/** The frontmatter of an agent, skill, command or rule, and what became of it. */
export function headerOf(file: SourceFile): Header {
  return file.derive(readHeader);
}

/** The fields of an agent or skill, which are the whole of a file that is not Markdown. */
export function fieldsOf(file: SourceFile): Node | undefined {
  return file.syntax === 'markdown' ? headerOf(file).fields : file.data;
}

function readHeader(file: SourceFile): Header {
  // Where the parser is unknown, another tool's habit of stopping inside a line is not to be assumed.
  const borrowed = file.frontmatter.cutShort && !componentOf(file).parserKnown;
  const frontmatter = borrowed ? file.frontmatterAs('codex') : file.frontmatter;
  const found = stateOf(file, frontmatter);
  const state = found === 'absent' && componentOf(file).headedIn?.test(file.folder) === false ? 'opaque' : found;
  return { state, frontmatter, fields: state === 'read' ? frontmatter.data : undefined };
}

function stateOf(file: SourceFile, { status, data, content, displaced, cutShort }: Frontmatter): HeaderState {
  if (status === 'absent') return displaced ? 'displaced' : 'absent';
  if (isUnfilled(textOf(file.text, content), file.root, isLoose(file))) return 'opaque';
  if (componentOf(file).isOpaque?.(textOf(file.text, content), data)) return 'opaque';
  const block = status === 'unclosed' ? file.text.slice(content.start) : textOf(file.text, content);
  // With no key after it, the opening `---` is a horizontal rule.
  if (status === 'unclosed') return startsWithKey(block) ? 'unclosed' : 'absent';
  if (status === 'invalid' && !/^["']?[\w-]+["']?[ \t]*[:=]/m.test(block)) return 'absent';
  if ((status === 'invalid' || cutShort || file.dialect === 'cursor') && holdsBody(block)) {
    return file.dialect === 'cursor' || startsWithKey(block) ? 'unclosed' : 'absent';
  }
  if (cutShort) {
    if (file.text.includes('\n---', cutShort.end)) return 'cut-short';
    // Dashes that end the last value's line serve as the closing fence.
    if (!/^[ \t]*(?:\r?\n|$)/.test(file.text.slice(cutShort.end, cutShort.end + 80))) return 'unclosed';
  }
  return status === 'invalid' ? 'invalid' : 'read';
}

function startsWithKey(block: string): boolean {
  return /^[ \t]*["']?[\w-]+["']?:/m.test(block.split('\n').find((line) => line.trim() && !line.startsWith('#')) ?? '');
}

/** A heading and prose: the closing fence is missing, and a later rule or table was taken for it. */
function holdsBody(block: string): boolean {
  return /\n\r?\n#{1,6} [^\n]*\n\r?\n[^\s#][^:\n]*(?:\n|$)/.test(block);
}

/** Whether the key is absent, empty or only white space. A value of the wrong type is not blank. */
export function isBlank(fields: Node | undefined, key: string): boolean {
  const value = valueAt(fields, key);
  return !value || value.type === 'null' || (value.type === 'string' && value.value.trim() === '');
}

/** Whether the header has the key and value with which that component needs no description. */
export function isExcusedFromDescription(file: SourceFile, component: Component | undefined): boolean {
  if (!component?.needsNoDescription) return false;
  const [key, excuse] = component.needsNoDescription;
  const node = valueAt(headerOf(file).fields, key);
  return node !== undefined && 'value' in node && node.value === excuse;
}

/** Whether the description is blank in a way that this component lets pass. */
export function keepsBlankDescription(file: SourceFile, component: Component | undefined): boolean {
  const node = valueAt(headerOf(file).fields, 'description');
  return component?.keepsBlank?.some((type) => type === node?.type) === true;
}

/** A README that sits among agents, commands or rules and is none itself. */
export function isReadme(file: SourceFile): boolean {
  return /^readme\b/i.test(file.name) && !file.text.startsWith('---');
}

/** The file's name without its extension. */
export function stemOf(file: SourceFile): string {
  return file.name.replace(/\.[^.]*$/, '');
}
