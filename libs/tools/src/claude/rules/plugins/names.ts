import type { SourceFile } from '@agentlint/engine';
import { stringAt, type StringNode } from '@agentlint/syntax';
import { manifestsOf } from '../../plugins/manifests';

export const isKebabCase = (name: string): boolean => /^[a-z\d][a-z\d-]*$/.test(name) && !/--|-$/.test(name);

export const isValidName = (name: string): boolean => /^[^\s@:/\\\p{Cc}]+$/u.test(name);

export function pluginNamesOf(file: SourceFile): StringNode[] {
  return file.derive(manifestsOf).flatMap(({ node }) => stringAt(node, 'name') ?? []);
}
