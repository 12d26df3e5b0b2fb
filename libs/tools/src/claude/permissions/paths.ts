import { isWithin, leavesWorkspace, relativePath } from '@agentlint/engine';
import type { Decision } from '@agentlint/harness/model/types';
import type { Rule } from '@agentlint/harness/permissions/rulings';
import { matchesPath, matchesPaths } from './matching';

/** A write here needs approval, whatever the rules allow. */
const PROTECTED =
  /(?:^|\/)(?:\.(?:git|vscode|idea|claude|husky|cargo|devcontainer|yarn|mvn)\/|(?:\.(?:gitconfig|gitmodules|bashrc|bash_profile|zshrc|zprofile|profile|envrc|npmrc|yarnrc(?:\.yml)?|ripgreprc|mcp\.json|claude\.json|pre-commit-config\.yaml)|lefthook\.yml|bunfig\.toml|pyrightconfig\.json)$)/i;
/** Kin of those, on which it has not been run. */
const MAYBE_PROTECTED =
  /(?:^|\/)(?:\.config\/git\/|\.(?:bash_|z(?:sh|log)|pnp|bazel|bunfig|lefthook|devcontainer)|lefthook|\w+-wrapper\.properties$)/i;

export const isProtected = (path: string): boolean | undefined =>
  PROTECTED.test(path) || (MAYBE_PROTECTED.test(path) ? undefined : false);

export const isInside = (path: string, folder: string): boolean =>
  !leavesWorkspace(path) && !path.startsWith('~') && isWithin(path, folder);

/** The path as rules meet it. Where the workspace lies is not known, so of the rules from `//` only `//**` can match. */
export function spellingsOf(path: string, folder: string): string[] {
  if (path.startsWith('/')) return [`/${path}`];
  const absolute = `//\uE001/${path.replace(/^(?:~\/|(?:\.\.\/)+)/, '')}`;
  return [path.startsWith('~/') ? path : relativePath(folder, path), absolute];
}

/** The first rule of one list that has a pattern for the path, unless a later `!` takes that back. */
export function pathRule(
  rules: readonly Rule[],
  tool: string,
  list: Decision,
  path: string,
  folder: string,
): Rule | undefined {
  const listed = rules.filter((rule) => rule.tool === tool && rule.decision === list && rule.pattern !== undefined);
  const patterns = listed.map(({ pattern = '' }) => pattern);
  const hasExceptions = patterns.some((pattern) => pattern.startsWith('!'));
  const spellings = spellingsOf(path, folder).filter((one) => !hasExceptions || matchesPaths(patterns, one, list));
  return listed.find(({ pattern = '' }) => spellings.some((one) => matchesPath(pattern, one, list)));
}
