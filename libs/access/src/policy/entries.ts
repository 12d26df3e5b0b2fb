import {
  failuresOf,
  leavesWorkspace,
  resolvePath,
  type ConfigFile,
  type ConfigLayer,
  type Failure,
  type FolderConfig,
} from '@agentlint/engine';
import { CALL_ACTIONS } from '@agentlint/harness/model/calls';
import { didYouMean, quote } from '@agentlint/syntax';
import { parseCall } from '../can/call';

export const CALL_KEYS = ['deny', 'allow', 'neverAllow'] as const;
export type CallKey = (typeof CALL_KEYS)[number];

const DEMANDS = [...CALL_KEYS, 'require', 'servers', 'pinned', 'hooks'] as const;

type ListKey = CallKey | 'tags' | 'folders' | 'require' | 'servers' | 'hooks' | 'platforms';

/** One item of `policy`, once it has passed the schema. */
interface Written extends Readonly<Partial<Record<ListKey, readonly string[]>>> {
  readonly pinned?: boolean;
  readonly reason?: string;
}

export interface Entry extends Written {
  readonly layer: ConfigLayer;
  /** In that file's list. */
  readonly index: number;
  /** The `platforms` of the config where it stands. A nested config cannot take a tool out of it. */
  readonly teamPlatforms: readonly string[] | undefined;
}

const known = new WeakMap<readonly ConfigLayer[], readonly Entry[]>();

/** Those of every config in force, the outermost first. */
export function entriesOf({ layers }: FolderConfig): readonly Entry[] {
  let entries = known.get(layers);
  if (!entries) known.set(layers, (entries = layers.flatMap((layer) => entriesIn(layer, layers))));
  return entries;
}

function entriesIn(layer: ConfigLayer, all: readonly ConfigLayer[]): Entry[] {
  const teamPlatforms = all.findLast(({ folder, values }) => values.platforms && folder.length <= layer.folder.length)
    ?.values.platforms;
  return writtenIn(layer).map((written, index) => ({
    ...written,
    folders: written.folders?.map(plainFolder),
    layer,
    index,
    teamPlatforms,
  }));
}

const writtenIn = ({ values }: Pick<ConfigLayer, 'values'>): readonly Written[] =>
  (values.policy as readonly Written[] | undefined) ?? [];

/** A path of the config, which may start with a slash as in .gitignore. */
export const plainPath = (written: string): string => resolvePath('', written.replace(/^\//, ''));

const plainFolder = (written: string): string =>
  written.startsWith('!') ? `!${plainPath(written.slice(1))}` : plainPath(written);

/** Ends a message. A piped run prints no help, so the reason is here. */
export const becauseOf = ({ reason }: Entry): string => (reason ? ` (${reason.trim()})` : '');

/** What the schema cannot check. */
export function mistakesInPolicy(file: ConfigFile): Failure[] {
  return writtenIn(file).flatMap((entry, index) => {
    const among = (key: ListKey, faultOf: (text: string) => string | undefined): Failure[] =>
      (entry[key] ?? []).flatMap((text, at) => {
        const fault = faultOf(text);
        return fault ? [file.failure(['policy', index, key, at], fault)] : [];
      });
    const idle = `this entry asks for nothing. Give it one of ${DEMANDS.join(', ')}.`;
    return [
      ...(DEMANDS.some((key) => entry[key] !== undefined) ? [] : [file.failure(['policy', index], idle)]),
      ...CALL_KEYS.flatMap((key) => among(key, faultOfCall)),
      ...among('folders', (text) =>
        leavesWorkspace(plainPath(text)) ? `${quote(text)} is outside this config's folder.` : undefined,
      ),
    ];
  });
}

function faultOfCall(text: string): string | undefined {
  try {
    parseCall(text);
    return undefined;
  } catch (error) {
    const message = failuresOf(error)[0]?.message ?? '';
    const [verb = ''] = text.trim().toLowerCase().split(/\s/, 1);
    const hint =
      message.includes('Did you mean') || CALL_ACTIONS.some((one) => one === verb)
        ? undefined
        : didYouMean(verb, CALL_ACTIONS);
    return hint ? `${message} ${hint}` : message;
  }
}
