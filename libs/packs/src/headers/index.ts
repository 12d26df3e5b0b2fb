import { childOf, CONFIG_FILE, type FileKind } from '@agentlint/engine';
import { configArea, ownLayers } from '../own-config';
import type { Pack } from '../pack';
import { exclusionBeside } from './exclusion';
import { HEADERS_RULES } from './rules';
import { HEADERS_CONFIG, HEADERS_CONFIG_KEYS, MARKER, PLANNING_DOC } from './schema';
import { sectionAt } from './settings';
import { nextHeaderState } from './state';

export function headersPack(toolKinds: readonly FileKind[]): Pack {
  const exclusionOf = exclusionBeside(toolKinds);
  return {
    name: 'headers',
    meantFor: '**/*.md',
    turnOn: `run 'agentlint init --packs headers', which creates ${MARKER}`,
    kinds: [
      {
        id: PLANNING_DOC,
        scope: 'headers',
        patterns: ['**/*.md'],
        syntax: 'markdown',
        pack: true,
        excludes: exclusionOf,
      },
      { id: HEADERS_CONFIG, scope: 'headers', patterns: [MARKER, CONFIG_FILE], syntax: 'text', pack: true },
    ],
    scope: {
      id: 'headers',
      markers: [MARKER, CONFIG_FILE],
      // The marker is not read here: a folder whose marker is broken must not fall to the marker above it.
      open(root, workspace, config) {
        const section = sectionAt(config, root);
        const marker = childOf(root, MARKER);
        const hasMarker = workspace.isFile(marker);
        if (!hasMarker && section === undefined) return [];
        const configFile = hasMarker ? marker : ownLayers(config, root).at(-1)?.file;
        return [
          { root, kind: PLANNING_DOC },
          ...(section === false ? [] : configArea(root, HEADERS_CONFIG, configFile)),
        ];
      },
    },
    rules: HEADERS_RULES,
    configKeys: HEADERS_CONFIG_KEYS,
    stateWriter: {
      kind: HEADERS_CONFIG,
      needsCleanRun: true,
      afterFix: true,
      next: (context) => nextHeaderState(context, exclusionOf),
    },
  };
}
