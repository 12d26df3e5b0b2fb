import { foldersUp, isWithin, nameOf, parentOf } from '@agentlint/engine';
import { harnessOf, type Tool } from '@agentlint/harness';
import type { Granted } from '@agentlint/harness/model/calls';
import { locate, permissionsIn } from '@agentlint/harness/model/items';
import { kindsFor } from '@agentlint/harness/model/places';
import { rulesAmong, type Rule } from '@agentlint/harness/permissions/rulings';
import { probe } from './probes';
import type { Review } from './review';
import { cite, distinct, without } from './rows';
import { identityOf, loosenings } from './rule-changes';
import { labelOf, narrowing, widening, type Said } from './rule-words';
import type { Side } from './side';

/** One tool in one starting folder. */
interface Start {
  readonly review: Review;
  readonly tool: Tool;
  readonly folder: string;
  /** Those that take their rules from there. */
  readonly directories: readonly string[];
}

/** Compares the rules of each tool in each folder that one of these files can reach. */
export function comparePermissions(review: Review, paths: readonly string[]): void {
  const done = new Set<string>();
  for (const path of paths) {
    review.attempt(path, () => {
      for (const start of startsReachedBy(path, review)) {
        if (done.has(`${start.tool.id} ${start.folder}`)) continue;
        done.add(`${start.tool.id} ${start.folder}`);
        compareIn(start);
      }
      compareAgentFile(path, review);
    });
  }
}

function startsReachedBy(path: string, review: Review): Start[] {
  const place = review.placeOf(path);
  return review.toolbox.tools.flatMap((tool): Start[] => {
    const kinds = kindsFor('permissions', tool, review.toolbox);
    if (!place || !kinds.includes(place.kind)) {
      // A setting may name a file of rules that lies anywhere.
      const named = kinds.filter(({ namedIn, syntax }) => namedIn && path.endsWith(`.${syntax}`));
      const names = (folder: string): boolean =>
        named.some(({ namedIn }) => review.sides.some(({ workspace }) => namedIn?.(folder, workspace).includes(path)));
      return foldersUp(parentOf(path))
        .filter(names)
        .map((folder) => ({ review, tool, folder, directories: [folder] }));
    }
    const isInherited = tool.search?.above.includes(place.kind.id) ?? false;
    const below = isInherited ? review.candidates(kinds).filter((one) => isWithin(one, place.root)) : [];
    const folders = distinct([place.root, ...below.flatMap((one) => review.head.placeOf(one)?.root ?? [])]);
    return folders.map((folder) => ({
      review,
      tool,
      folder,
      directories: isInherited ? review.projectsFrom(folder) : [folder],
    }));
  });
}

function rulesOn({ workspace }: Side, { tool, folder }: Start): Rule[] {
  const { permissions } = harnessOf(tool, folder, workspace, { facets: ['permissions'], unmasked: true });
  return rulesAmong(permissions);
}

/** The rules that hold for one agent, or without a name for the tool itself. */
function rulesFor(agent: string | undefined, rules: readonly Rule[], { review, tool }: Start): Rule[] {
  const { merged = (all: readonly Rule[]) => [...all] } = review.effectsOf(tool).rules ?? {};
  const of = (name?: string): Rule[] => merged(rules.filter((rule) => rule.agent === name));
  return agent === undefined ? of() : [...of(), ...of(agent)];
}

function compareIn(start: Start): void {
  const [old = [], now = []] = start.review.sides.map((side) => rulesOn(side, start));
  compareRules(rulesFor(undefined, old, start), rulesFor(undefined, now, start), start);
  // The project's own rules are the head's on both sides, since their changes have been told.
  const own = now.filter(({ agent }) => agent === undefined);
  for (const agent of distinct([...old, ...now].flatMap((rule) => rule.agent ?? []))) {
    const before = [...own, ...old.filter((rule) => rule.agent === agent)];
    compareRules(rulesFor(agent, before, start), rulesFor(agent, now, start), start, agent);
  }
  const restricting = now.filter(({ decision }) => decision !== 'allow');
  const telling = [...without(old, now, identityOf), ...without(now, old, identityOf), ...restricting];
  probe(telling, start.review, start.tool, start.folder, (said) => add('widened', said, start));
}

function compareAgentFile(path: string, review: Review): void {
  const { kind, root = '' } = review.placeOf(path) ?? {};
  const ofAgent = kind?.role === 'agent' ? review.effectsOf(kind.tool).rules?.ofAgent : undefined;
  if (!kind?.tool || !ofAgent) return;
  const start = { review, tool: kind.tool, folder: root, directories: review.projectsFrom(root) };
  const own = rulesFor(undefined, rulesOn(review.head, start), start);
  const files = review.sides.map((side) => side.open(path));
  const [old = [], now = []] = files.map((file) =>
    file ? ofAgent(file).map((rule) => ({ ...rule, ...locate(file, rule) })) : [],
  );
  const name = nameOf(path).replace(/\.\w+$/, '');
  const [before, after] = [old, now].map((rules) => [...own, ...rulesFor(undefined, rules, start)]) as [Rule[], Rule[]];
  compareRules(before, after, start, name, files[0] === undefined);
}

function compareRules(old: Rule[], now: Rule[], start: Start, agent?: string, isNew = false): void {
  const { review, tool } = start;
  const order = review.effectsOf(tool).rules;
  /** Why a rule that the file still has no longer counts. */
  const causeOf = (lost: Rule, heir: Rule | undefined): string => {
    const isSame = (one: Granted): boolean => one.type === 'rule' && identityOf(one) === identityOf(lost);
    if (now.some(isSame)) return heir ? `, as ${labelOf(heir)} now wins` : '';
    const { dropped } = harnessOf(tool, start.folder, review.head.workspace, { facets: ['permissions'] });
    const slip = dropped.find(({ file }) => file === lost.file);
    const file = slip && review.head.open(slip.file);
    return file && permissionsIn(file).some(isSame) ? `: the mistake on line ${slip.line} costs the whole file` : '';
  };
  const whose = agent === undefined ? '' : `for the agent ${cite(agent)}, `;
  const say = (effect: 'widened' | 'narrowed', { at, summary }: Said): void =>
    add(effect, { at, summary: whose + summary }, start);
  for (const one of loosenings(old, now, order)) say('widened', widening(one, causeOf));
  for (const one of isNew ? [] : loosenings(now, old, order))
    if (!('lost' in one && order?.isDead?.(one.lost))) say('narrowed', narrowing(one));
}

function add(effect: 'widened' | 'narrowed', { at, summary }: Said, { review, tool, directories }: Start): void {
  review.add(at.file, { effect, kind: 'permission', line: at.line, summary }, [tool], directories);
}
