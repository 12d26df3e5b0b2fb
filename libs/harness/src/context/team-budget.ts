import {
  globToRegExp,
  isWithin,
  relativePath,
  type ConfigLayer,
  type OptionValue,
  type Reference,
  type RuleSettings,
} from '@agentlint/engine';
import { isShipped } from '../audience';
import { usesTool } from '../in-use';
import type { ToolId } from '../tool';
import { toolboxOf, type Toolbox } from '../toolbox';
import { contextAtStart } from './context';
import { isLoadedKind } from './kinds';
import type { Context, LoadedFile } from './types';

export const BUDGET_RULE = 'context/budget';

type Values = Readonly<Record<string, OptionValue | undefined>>;

export const budgetOptionOf = (tool: ToolId): string => `${tool}MaxTokens`;

/** In estimated tokens. The tool's own budget comes first; the general one holds for the tools in use. */
export function budgetFor(tool: ToolId, options: Values, inUse: boolean): number | undefined {
  return [options[budgetOptionOf(tool)], inUse && options.maxTokens].find(
    (value): value is number => typeof value === 'number' && value > 0,
  );
}

export interface Spending {
  readonly context: Context;
  readonly inUse: boolean;
}

export interface FolderSpending {
  readonly tools: readonly Spending[];
  /** At and below this folder the budget is known to be the same as here. */
  readonly sameBudgetFrom: string;
}

function optionsIn(rules: RuleSettings | undefined): Values[] {
  const setting = rules?.[BUDGET_RULE];
  return setting === undefined ? [] : [typeof setting === 'string' ? {} : (setting[1] ?? {})];
}

const overriding = ({ values }: ConfigLayer): Values[] =>
  (values.overrides ?? []).flatMap(({ rules }) => optionsIn(rules));

/** What each tool loads at the start in the file's folder. Nothing is asked unless some config sets a budget. */
export const folderSpending: Reference<FolderSpending | undefined> = ({ file, workspace, config, resolve }) => {
  const written = config.layers.flatMap((layer) => [...optionsIn(layer.values.rules), ...overriding(layer)]);
  if (!written.some((options) => Object.keys(options).length > 0) || resolve(isShipped)) return undefined;
  const tools = toolboxOf(workspace).tools.flatMap(({ id: tool, load }) => {
    if (!load) return [];
    const inUse = usesTool(tool, file.root, workspace, config.platforms);
    const hasBudget = written.some((options) => budgetFor(tool, options, inUse) !== undefined);
    return hasBudget ? [{ context: contextAtStart(tool, file.root, workspace), inUse }] : [];
  });
  const nearest = config.layers.findLast(({ values }) => optionsIn(values.rules).length > 0);
  const isOverridden = config.layers.some((layer) => overriding(layer).length > 0);
  return { tools, sameBudgetFrom: nearest && !isOverridden ? nearest.folder : file.root };
};

/**
 * The linted file of the starting folder that answers for a context over its budget: the one that passes it, itself
 * or by an import. There is none where a folder above, under the same budget, is over it already.
 */
export function fileOverBudget(
  { files, directory }: Context,
  bytes: number,
  sameBudgetFrom: string,
  toolbox: Toolbox,
): string | undefined {
  const isLinted = (file: LoadedFile): boolean => isBudgeted(file, toolbox);
  const spentAbove = files.filter(({ folder }) => folder !== directory).reduce((sum, one) => sum + one.bytes, 0);
  const own = files.filter((one) => one.folder === directory);
  const isReportedAbove = files.some(
    (one) => one.folder !== directory && isWithin(one.folder, sameBudgetFrom) && isLinted(one),
  );
  if (spentAbove > bytes && isReportedAbove) return undefined;

  let spent = spentAbove;
  const passing = own.findIndex((one) => (spent += one.bytes) > bytes);
  if (passing < 0) return undefined;
  return (own.slice(0, passing + 1).findLast(isLinted) ?? own.find(isLinted))?.file;
}

function isBudgeted({ file, folder, importedBy }: LoadedFile, { kinds }: Toolbox): boolean {
  if (importedBy !== undefined) return false;
  const patterns = kinds.filter(isLoadedKind).flatMap((kind) => kind.patterns);
  return patterns.some((pattern) => globToRegExp(pattern).test(relativePath(folder, file)));
}
