import { CONFIG_FILE, relativePath } from '@agentlint/engine';
import { configArea, ownLayers } from '../own-config';
import type { Pack } from '../pack';
import { isInDotFolder } from './note';
import { nextQueueState } from './queue';
import { NOTES_RULES } from './rules';
import { areNotesOn, mentionsNotes, NOTE, NOTES_CONFIG, NOTES_CONFIG_KEYS } from './settings';

export const NOTES_PACK: Pack = {
  name: 'notes',
  meantFor: '**/*.md',
  turnOn: `put an agentlint.json with "notes": {} in the folder, or run 'agentlint init --packs notes'`,
  kinds: [
    {
      id: NOTE,
      scope: 'notes',
      patterns: ['**/*.md'],
      syntax: 'markdown',
      // The most forgiving YAML: notes often hold an unquoted `title: a: b` or `related: [[a]], [[b]]`.
      frontmatter: 'codex',
      pack: true,
      staysWithRoot: true,
      excludes({ file, config }) {
        if (!areNotesOn(config)) return { reason: 'the notes pack is off in its folder' };
        return isInDotFolder(relativePath(file.root, file.path))
          ? { reason: 'in a dot folder, so not a note' }
          : undefined;
      },
    },
    { id: NOTES_CONFIG, scope: 'notes', patterns: [CONFIG_FILE], syntax: 'text', pack: true, staysWithRoot: true },
  ],
  scope: {
    id: 'notes',
    markers: [CONFIG_FILE],
    open(root, _workspace, config) {
      const own = ownLayers(config, root);
      if (!own.some(({ values }) => mentionsNotes(values))) return [];
      // A folder that opts out still takes its files away from a notes folder above it.
      return [{ root, kind: NOTE }, ...(areNotesOn(config) ? configArea(root, NOTES_CONFIG, own.at(-1)?.file) : [])];
    },
  },
  rules: NOTES_RULES,
  configKeys: NOTES_CONFIG_KEYS,
  stateWriter: { kind: NOTES_CONFIG, next: nextQueueState },
};
