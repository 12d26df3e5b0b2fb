import type { SourceFile } from '@agentlint/engine';
import { consequenceIn, describe, type Consequence, type Fault, type Outcome } from '../fact';
import { kindsWhere, type KindSelector } from '../rule';
import { words } from '../shape';
import type { ToolFile } from '../tool';
import { kindOf, toolNameOf } from '../toolbox';
import { versionOf } from '../versions';
import type { Component } from './component';

/** The kinds whose tool reads frontmatter, and that pass the test. */
export function componentsWhere(test: (component: Component, kind: ToolFile) => unknown): KindSelector {
  return kindsWhere((kind) => kind.component !== undefined && Boolean(test(kind.component, kind)));
}

export const COMPONENT_KINDS = componentsWhere(() => true);
export const SKILL_KINDS = componentsWhere(({ noun }) => noun === 'skill');

export function componentOf(file: SourceFile): Component {
  const { component } = kindOf(file);
  if (!component) throw new Error(`Files of kind ${file.kind} have no frontmatter.`);
  return component;
}

/** What a fault of the header costs in such a file, if that is known. */
export function headerCostIn(
  { onFault, component }: ToolFile,
  fault: Fault,
  version: string | undefined,
): Consequence | undefined {
  const known = onFault?.[fault] ?? component?.onFault?.[fault];
  return known && consequenceIn(known, version);
}

/** How to report a fault of the header. `assumed` stands in where the tool says nothing. */
export function headerOutcomeOf(file: SourceFile, fault: Fault, assumed: Consequence): Outcome {
  return describe(
    headerCostIn(kindOf(file), fault, versionOf(file)) ?? assumed,
    toolNameOf(file),
    componentOf(file).noun,
  );
}

/** Keys that authors write for people and catalogues, with no thought that a tool reads them. */
export const ANNOTATION_KEYS: ReadonlySet<string> = new Set(
  words(`name title description summary version author authors owner maintainer tags keywords category categories
  license homepage repository source url date created updated status priority metadata examples logo icon`),
);
