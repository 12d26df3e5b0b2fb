import { isDropped } from '@agentlint/harness/model/dropped';
import { foldersUp, globBase, matchesGlobs, nameOf, parentOf, relativePath, type SourceFile } from '@agentlint/engine';
import { jsonAt, kindOf, type Tool } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { compareHooks } from './hooks';
import { comparePatterns } from './ignore-lines';
import { compareProse } from './prose';
import type { Review } from './review';
import { cite, differingKeys, valuesOf, type Finding } from './rows';
import { compareServers } from './servers';
import { compareSettings, effectsOfKeys } from './settings';
import type { Side } from './side';
import { differs } from './touched';

const UNREADABLE = 'cannot be read, so what it grants cannot be told';

const unknown = (summary: string): Finding => ({ effect: 'widened', kind: 'setting', summary });

function unlessDropped(file: SourceFile | undefined, { workspace }: Side): SourceFile | undefined {
  if (!file) return undefined;
  const { role, plugin, tool } = kindOf(file);
  if (role !== 'config' || plugin || !tool) return file;
  return isDropped(file, 'permissions', { tool, folder: file.root, workspace }) ? undefined : file;
}

/** What one of the tools' files says, but for its permission rules. */
export function compareFile(review: Review, path: string): void {
  const { base, head } = review;
  const place = review.placeOf(path);
  if (!place || place.kind.role === 'script') return;
  const isConfig = place.kind.role === 'config';
  const [old, now] = [base.open(path), head.open(path)];
  const isSwitchedOff = !now && head.workspace.open(path, place.kind.id, place.root) !== undefined;
  const isUnread = head.entry(path) && !isSwitchedOff && (!now || (isConfig && parsedConfig(now).problem));
  const effects = review.effectsOf(place.kind.tool);
  const findings = [
    ...(isConfig ? [] : compareProse(old, now, effectsOfKeys(place.kind, effects))),
    ...compareHooks(old, now, base, head),
    ...compareServers(old, now, base, head),
    ...compareSettings(unlessDropped(old, base), unlessDropped(now, head), effects),
  ];
  if (!isUnread) return review.report(path, findings);
  // The tool may make more of it than we can.
  const problem = now && parsedConfig(now).problem;
  const line = problem && now.lines.positionOf(problem.start).line;
  const own = differs(path, base, head) ? [{ ...unknown(UNREADABLE), line }] : [];
  review.report(path, [...own, ...findings.filter(({ effect }) => effect === 'widened')]);
}

/** What bears on a tool and is no file of a known kind. */
export function compareOtherFiles(review: Review): void {
  const { base, head, toolbox, comparison } = review;
  const ownFolders = [toolbox.common, ...toolbox.tools].flatMap(({ conventionFolders = [] }) => conventionFolders);
  const folders = new Set([
    ...ownFolders,
    ...toolbox.tools.flatMap(({ signs }) =>
      signs.filter((sign) => sign.endsWith('/')).map((sign) => sign.slice(0, -1)),
    ),
  ]);
  const holderOf = (path: string): string | undefined =>
    foldersUp(path).find((one) => [...folders].some((folder) => `/${one}`.endsWith(`/${folder}`)));
  const reportOpaque = (path: string, summary: string): void => {
    const holder = holderOf(path);
    const place = head.placeOf(path);
    if (place) return review.report(path, [unknown(summary)], place);
    if (holder === undefined) return;
    const owners = toolbox.tools.filter(({ signs }) => signs.some((sign) => `/${holder}/`.endsWith(`/${sign}`)));
    review.add(path, unknown(summary), owners, [parentOf(holder)]);
  };
  for (const path of comparison.submodules) reportOpaque(path, 'changes a submodule, whose files cannot be compared');

  for (const path of review.touched) {
    const target = head.tree.get(path)?.type === 'link' ? head.workspace.realPath(path) : undefined;
    if (target !== undefined && head.workspace.status(path) === 'unjudged' && target !== base.workspace.realPath(path))
      reportOpaque(path, `links to ${cite(String(head.tree.get(path)?.bytes()))}, which cannot be compared`);
    if (review.placeOf(path)) continue;
    const folded = path.toLowerCase();
    const inOtherCase = folded !== path && head.entry(path) ? head.placeOf(folded) : undefined;
    if (inOtherCase?.kind.role === 'config' && differs(path, base, head))
      review.report(path, [unknown(`is read as ${cite(folded)} on macOS and Windows`)], inOtherCase);
    for (const tool of toolbox.tools) compareUnread(review, path, tool);
  }
}

function compareUnread(review: Review, path: string, tool: Tool): void {
  const { base, head } = review;
  const { unreadFiles = [], ignoreFiles = [], borrowedIgnoreFiles = [], borrowedSettings } = review.effectsOf(tool);
  const folder = parentOf(path);
  const isOwn = ignoreFiles.includes(nameOf(path));
  if (isOwn || (borrowedIgnoreFiles.includes(nameOf(path)) && review.toolsIn(folder).includes(tool))) {
    for (const { hides, pattern, line } of comparePatterns(base.text(path), head.text(path))) {
      const summary = `${hides ? 'hides' : 'no longer hides'} ${cite(pattern)}`;
      const effect = hides ? 'narrowed' : 'widened';
      if (isOwn || !hides) review.add(path, { effect, kind: 'permission', line, summary }, [tool], [folder]);
    }
  }
  if (borrowedSettings && `/${path}`.endsWith(`/${borrowedSettings.file}`)) {
    const [old = {}, now = {}] = review.sides.map(({ workspace }) => valuesOf(jsonAt(path, workspace)));
    const isUnread = head.text(path).trim() !== '' && !jsonAt(path, head.workspace);
    const keys = differingKeys(old, now).filter((key) => borrowedSettings.keys.test(key));
    const summaries = isUnread ? [UNREADABLE] : keys.map((key) => `changes ${cite(key)}`);
    for (const summary of summaries) review.add(path, unknown(summary), [tool], [parentOf(folder)]);
  }
  if (!unreadFiles.some((glob) => path.includes(globBase(glob)))) return;
  const root = foldersUp(parentOf(path)).find((one) => matchesGlobs(relativePath(one, path), unreadFiles));
  if (root === undefined || path.endsWith('.md') || !differs(path, base, head)) return;
  const verb = !head.entry(path) ? 'removes' : base.entry(path) ? 'changes' : 'adds';
  review.add(path, unknown(`${verb} a file that ${tool.name} runs or takes its limits from`), [tool], [root]);
}
