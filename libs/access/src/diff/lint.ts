import {
  BASELINE_FILE,
  childOf,
  CONFIG_FILE,
  failuresOf,
  foldersUp,
  InputError,
  nameOf,
  parentOf,
  readBaseline,
  resolvePath,
  SKIPPING_FILES,
  suppressionsIn,
  type ConfigLayer,
  type RuleInfo,
  type SourceFile,
} from '@agentlint/engine';
import { jsonAt, projectAround } from '@agentlint/harness';
import {
  counted,
  entryOf,
  itemsOf,
  Lines,
  parseToml,
  stringAt,
  stringsOf,
  toValue,
  valueAt,
  type Node,
} from '@agentlint/syntax';
import { comparePatterns } from './ignore-lines';
import { weakenings } from './lint-config';
import type { Review } from './review';
import { canonical, cite, citeSome, distinct, lineOf, without } from './rows';
import type { Side } from './side';
import { differs } from './touched';

export interface Linting {
  readonly rules: readonly RuleInfo[];
  /** The names of the packs' own config files. */
  readonly packConfigs: readonly string[];
}

const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*/;
const DEPENDENCIES = ['devDependencies', 'dependencies'];

type Say = (file: string, summary: string, line?: number) => void;

/** Finds where the branch has agentlint check less. */
export function compareLinting(review: Review, { rules, packConfigs }: Linting): void {
  const { base, head, comparison } = review;
  const say: Say = (file, summary, line) =>
    review.add(
      file,
      { effect: 'widened', kind: 'lint', summary, line },
      [],
      [review.placeOf(file)?.root ?? parentOf(file).replace(/^\.agentlint$/, '')],
    );
  for (const path of review.touched) {
    const name = nameOf(path);
    review.attempt(path, () => {
      if (name === '.nxignore' || SKIPPING_FILES.some((one) => one === name)) {
        for (const { hides, pattern, line } of comparePatterns(base.text(path), head.text(path)))
          if (hides) say(path, `ignores ${cite(pattern)}`, line);
      } else if (name === '.gitmodules') {
        for (const [, folder = ''] of head.text(path).matchAll(/^\s*path\s*=\s*"?([^"\r\n]*)/gm))
          if (head.has(resolvePath(parentOf(path), folder.trim())))
            say(path, `keeps the linter out of ${cite(folder)}`);
      } else if (path === BASELINE_FILE) compareBaselines(review, say);
      else if (path === 'nx.json') compareNxJson(review, say);
      else if (packConfigs.includes(name)) comparePackConfig(path, review, say);
      else compareComments(path, review, say);
    });
  }

  const changed = new Set(comparison.changed.filter((path) => !path.endsWith('.md') && !review.placeOf(path)));
  if (changed.size === 0) return;
  const configs = distinct(
    review.sides.flatMap(({ tree }) => [...tree.keys()].filter((path) => path.endsWith(CONFIG_FILE))),
  );
  const reaching = review.containing(configs, ['extends', 'plugins', 'tags']);
  for (const config of distinct([...configs.filter((path) => review.touched.includes(path)), ...reaching]))
    if (nameOf(config) === CONFIG_FILE) {
      compareConfig(config, review, rules, say);
      comparePackages(config, review, say);
    }
}

/** Both sides are read with the one copy that is installed, so only a manifest shows that a shared policy changes. */
function comparePackages(config: string, { head, sides, touched }: Review, say: Say): void {
  const manifests = foldersUp(parentOf(config)).map((folder) => childOf(folder, 'package.json'));
  for (const manifest of manifests.filter((path) => touched.includes(path))) {
    const values = jsonAt(config, head.linted.workspace);
    const specifiers = ['extends', 'plugins'].flatMap((key) => stringsOf(valueAt(values, key)));
    for (const name of distinct(specifiers.flatMap(({ value }) => PACKAGE_NAME.exec(value)?.[0] ?? []))) {
      const [was, is] = sides.map(({ workspace }) =>
        DEPENDENCIES.map((key) => stringAt(jsonAt(manifest, workspace), key, name)).find(Boolean),
      );
      if (!was || !is || was.value === is.value) continue;
      const { line } = new Lines(head.text(manifest)).positionOf(is.start);
      say(manifest, `takes its rules from version ${cite(is.value)} of ${cite(name)}, which cannot be compared`, line);
    }
  }
}

function layersOf({ linted }: Side, config: string): readonly ConfigLayer[] | InputError {
  try {
    return linted.configFor(config).layers;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function compareConfig(config: string, review: Review, rules: readonly RuleInfo[], say: Say): void {
  const { base, head, touched } = review;
  const [before, after] = [layersOf(base, config), layersOf(head, config)];
  if (before instanceof InputError || after instanceof InputError) {
    const [failure] = failuresOf(after instanceof InputError ? after : before);
    const isNew = after instanceof InputError && !(before instanceof InputError);
    if (isNew || touched.includes(config))
      say(config, `cannot be compared, and may check less: ${cite(failure?.message ?? '')}`, isNew ? failure?.line : 1);
    return;
  }
  const edited = [...after, ...before].map(({ file }) => file).filter((file) => touched.includes(file));
  for (const { key, summary } of edited.length > 0 ? weakenings(before, after, rules) : []) {
    const entryIn = (file: string, side: Side): Node | undefined => valueAt(jsonAt(file, side.linted.workspace), key);
    const valueIn = (file: string, side: Side): string => valueOf(entryIn(file, side));
    const file = edited.find((one) => valueIn(one, base) !== valueIn(one, head)) ?? (edited[0] as string);
    const entry = entryOf(jsonAt(file, head.linted.workspace), key);
    say(file, summary, entry && new Lines(head.text(file)).positionOf(entry.keyRange.start).line);
  }
  for (const { file, values } of after) {
    for (const specifier of values.plugins ?? []) {
      const module = resolvePath(parentOf(file), specifier);
      const own = touched.filter(
        (path) => path === module || path.startsWith(`${module}.`) || path.startsWith(`${module}/`),
      );
      for (const path of own) if (base.entry(path) && differs(path, base, head)) say(path, 'changes custom rules');
    }
  }
  compareTags(after, review, say);
}

/** A project leaves a policy by losing its tag, and comes under an override by gaining one. */
function compareTags(layers: readonly ConfigLayer[], { touched, sides, head }: Review, say: Say): void {
  const usesTags = (key: string): boolean => layers.some(({ values }) => canonical(values[key]).includes('"tags":'));
  for (const path of touched.filter((one) => /(?:^|\/)(?:project|package)\.json$/.test(one) && head.entry(one))) {
    const [before = [], after = []] = sides.map(({ workspace }) => projectAround(parentOf(path), workspace).tags);
    const [lost, gained] = [without(before, after), without(after, before)];
    const isNamed = (key: string) => (tag: string) =>
      usesTags(key) && layers.some(({ values }) => tagsIn(values[key]).some((one) => one === tag || /[*!]/.test(one)));
    const [left, joined] = [lost.filter(isNamed('policy')), gained.filter(isNamed('overrides'))];
    if (left.length > 0) say(path, `drops the tag ${citeSome(left)}, which a policy goes by`);
    if (joined.length > 0) say(path, `adds the tag ${citeSome(joined)}, which an override of the rules goes by`);
  }
}

const tagsIn = (entries: unknown): string[] =>
  ([entries ?? []].flat() as { tags?: string[] }[]).flatMap(({ tags = [] }) => tags);

const valueOf = (node: Node | undefined): string => canonical(node && toValue(node));

function compareBaselines({ base, head }: Review, say: Say): void {
  const [before, after] = [base, head].map(({ workspace }) => {
    try {
      return readBaseline(BASELINE_FILE, workspace);
    } catch (error) {
      // A damaged baseline accepts nothing.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  });
  const text = head.text(BASELINE_FILE);
  const lines = new Lines(text);
  for (const [file, counts] of after ?? []) {
    const added = [...counts].map(([key, count]) => ({ key, more: count - (before?.get(file)?.get(key) ?? 0) }));
    const fresh = added.filter(({ more }) => more > 0);
    if (fresh.length === 0) continue;
    const total = counted(
      fresh.reduce((sum, { more }) => sum + more, 0),
      'finding',
    );
    const ids = citeSome(distinct(fresh.map(({ key }) => key.split(' ')[0] ?? '')));
    const { line } = lines.positionOf(Math.max(0, text.indexOf(JSON.stringify(file))));
    say(BASELINE_FILE, `accepts ${total} of ${ids} in ${cite(file)}`, line);
  }
}

function compareNxJson({ sides }: Review, say: Say): void {
  const [before, after] = sides.map(({ workspace }) => jsonAt('nx.json', workspace));
  if (!before) return;
  const pluginIn = (nxJson: Node | undefined): Node | undefined =>
    itemsOf(valueAt(nxJson, 'plugins')).find((one) =>
      /^agentlint\b/.test((stringAt(one) ?? stringAt(one, 'plugin'))?.value ?? ''),
    );
  const [was, is] = [pluginIn(before), pluginIn(after)];
  if (was && valueOf(was) !== valueOf(is)) say('nx.json', `${is ? 'changes' : 'drops'} agentlint's plugin`);
  const target = stringAt(was, 'options', 'targetName')?.value ?? 'agentlint';
  for (const keys of [['defaultBase'], ['targetDefaults', target], ['targetDefaults', 'agentlint:lint']]) {
    if (valueOf(valueAt(before, ...keys)) !== valueOf(valueAt(after, ...keys)))
      say('nx.json', `changes ${cite(keys.join('.'))}, which decides what is checked`);
  }
}

function comparePackConfig(path: string, { base, head }: Review, say: Say): void {
  // Python's own file holds the pack's config in one table.
  const configIn = (side: Side): string | undefined => {
    if (!side.entry(path)) return undefined;
    const data = path.endsWith('.toml') ? parseToml(side.text(path)).data : jsonAt(path, side.workspace);
    const table = nameOf(path) === 'pyproject.toml' ? valueAt(data, 'tool', 'toolint') : data;
    return table || data === table ? valueOf(table) : undefined;
  };
  const [was, is] = [configIn(base), configIn(head)];
  if (was !== undefined && was !== is) say(path, `${is === undefined ? 'drops' : 'changes'} a pack's config`);
}

function compareComments(path: string, { base, head }: Review, say: Say): void {
  if (!/\.mdc?$/.test(path) || !head.text(path).includes('agentlint-disable')) return;
  // A pack's files, and those that are imported, take the comments too.
  const open = (side: Side): SourceFile | undefined => {
    const [role] = side.linted.finder.rolesAt(path);
    return side.open(path) ?? (role && side.entry(path) && side.workspace.open(path, role.kind, role.root));
  };
  const [old, now] = [open(base), open(head)];
  if (!now) return;
  const [before = [], after = []] = [old, now].map((file) => (file ? suppressionsIn(file) : []));
  const keyOf = ({ directive, name }: (typeof after)[number]): string => `${directive} ${name}`;
  const named = (name: string | undefined): string => (name === undefined ? 'every rule' : cite(name));
  for (const { directive, name, comment } of without(after, before, keyOf))
    if (directive !== 'enable') say(path, `suppresses ${named(name)} with a comment`, lineOf(now, comment));
  const isOpen = after.some(({ directive }) => directive === 'disable');
  for (const { directive, name } of without(before, after, keyOf))
    if (directive === 'enable' && isOpen) say(path, `no longer ends the suppression of ${named(name)}`);
}
