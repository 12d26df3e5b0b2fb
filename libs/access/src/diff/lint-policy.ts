import type { ConfigLayer } from '@agentlint/engine';
import { isRecord } from '@agentlint/syntax';
import { canonical, cite, citeSome, without } from './rows';

/** One demand of a policy entry, on one tag or folder. */
interface Demand {
  readonly key: string;
  readonly value: unknown;
  readonly where: string;
  /** The tags and folders that a `!` takes out. */
  readonly spared: readonly string[];
  readonly platforms: readonly string[] | undefined;
}

/** A longer list permits more. */
const ALLOW_LISTS = ['servers', 'hooks'];

const textsIn = (value: unknown): string[] => [value ?? []].flat().map(String);

function demandsIn(layers: readonly ConfigLayer[]): Demand[] {
  return layers.flatMap(({ folder, values }) =>
    [values.policy ?? []]
      .flat()
      .filter(isRecord)
      .flatMap(({ tags, folders, platforms, reason: _reason, ...demanded }) => {
        const spared = [...textsIn(tags), ...textsIn(folders)].filter((one) => one.startsWith('!'));
        const [tagged, placed] = [without(textsIn(tags), spared), without(textsIn(folders), spared)];
        const wheres = (tagged.length > 0 ? tagged : ['']).flatMap((tag) =>
          (placed.length > 0 ? placed : ['']).map((one) => canonical([folder, tag, one])),
        );
        return Object.entries(demanded).flatMap(([key, all]) =>
          (ALLOW_LISTS.includes(key) ? [all] : [all].flat())
            .filter((value) => value !== false)
            .flatMap((value) =>
              wheres.map((where) => ({
                key,
                value,
                where,
                spared,
                platforms: platforms ? textsIn(platforms) : undefined,
              })),
            ),
        );
      }),
  );
}

/** The demands that the base makes and the head does not, however the entries are split or joined. */
export function lostPolicy(
  before: readonly ConfigLayer[],
  after: readonly ConfigLayer[],
): { key: string; summary: string }[] {
  const now = demandsIn(after);
  return demandsIn(before).flatMap(({ key, value, where, spared, platforms }) => {
    const extraIn = (heir: Demand): string[] => without(textsIn(heir.value), textsIn(value));
    const sparedBy = (heir: Demand): string[] => without(heir.spared, spared).map((one) => one.slice(1));
    const heirs = now.filter((one) => one.key === key && one.where === where);
    const kept = heirs.filter((heir) =>
      ALLOW_LISTS.includes(key) ? extraIn(heir).length === 0 : canonical(heir.value) === canonical(value),
    );
    const holdsFor = (tool: string | undefined): boolean =>
      kept.some((heir) => sparedBy(heir).length === 0 && (!heir.platforms || heir.platforms.includes(tool ?? '')));
    if ((platforms ?? [undefined]).every(holdsFor)) return [];

    const named = (JSON.parse(where) as string[]).slice(1).filter(Boolean);
    const scope = named.length > 0 ? ` for ${citeSome(named)}` : '';
    const demand = cite(value === true || ALLOW_LISTS.includes(key) ? key : `${key}: ${String(value)}`);
    const extra = ALLOW_LISTS.includes(key) ? heirs.flatMap(extraIn) : [];
    const exempt = kept.flatMap(sparedBy);
    if (exempt.length > 0) return { key: 'policy', summary: `exempts ${citeSome(exempt)} from the policy ${demand}` };
    if (kept.length > 0) return { key: 'policy', summary: `holds fewer tools to the policy ${demand}${scope}` };
    if (extra.length > 0) return { key: 'policy', summary: `adds ${citeSome(extra)} to the policy ${demand}${scope}` };
    return { key: 'policy', summary: `drops the policy ${demand}${scope}` };
  });
}
