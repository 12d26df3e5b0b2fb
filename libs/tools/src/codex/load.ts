import { childOf, nameOf, parentOf, type Workspace } from '@agentlint/engine';
import type { Loading } from '@agentlint/harness/context/loading';
import { measure, settingsAt } from '@agentlint/harness/context/reading';
import { itemsOf, stringsOf, valueAt } from '@agentlint/syntax';
import { CODEX_MAX_BYTES } from './settings';

const NAMES = ['AGENTS.override.md', 'AGENTS.md'];
const DEFAULTS: CodexSettings = { maxBytes: CODEX_MAX_BYTES, fallbacks: [] };

export interface CodexSettings {
  readonly maxBytes: number;
  readonly fallbacks: readonly string[];
}

const CONFIG = '.codex/config.toml';

/** Each `.codex/config.toml` from the root down is laid over those above it. */
export function codexSettings(folder: string, workspace: Workspace): CodexSettings {
  const above = folder === '' ? DEFAULTS : workspace.shared(codexSettings, parentOf(folder));
  const config = workspace.hasFile(folder, CONFIG) && settingsAt(childOf(folder, CONFIG), 'codex-config', workspace);
  if (!config) return above;
  const maxBytes = valueAt(config, 'project_doc_max_bytes');
  const names = valueAt(config, 'project_doc_fallback_filenames');
  const fallbacks = itemsOf(names)
    .flatMap(stringsOf)
    .map(({ value }) => value.trim());
  return {
    maxBytes:
      maxBytes?.type === 'number' && Number.isInteger(maxBytes.value) && maxBytes.value >= 0
        ? maxBytes.value
        : above.maxBytes,
    fallbacks:
      names?.type === 'list' ? fallbacks.filter((name) => name !== '' && !/[\\/]/.test(name)) : above.fallbacks,
  };
}

/** One file a folder from the root down, out of one budget. Nothing loads later. */
export function loadCodex(loading: Loading): void {
  const { maxBytes, fallbacks } = loading.workspace.shared(codexSettings, loading.directory);
  const names = [...new Set([...NAMES, ...fallbacks])];
  loading.limit = maxBytes;
  let left = maxBytes;
  for (const folder of loading.path) {
    const [first, ...others] = loading.find(folder, names);
    if (!first) continue;
    const name = nameOf(first.file);
    const { bytes, blank } = measure(first.file, loading.workspace);
    const reason = NAMES.includes(name) ? loading.onThePath(folder).reason : 'named in project_doc_fallback_filenames';

    if (maxBytes === 0) loading.shadow(first, 'project_doc_max_bytes is 0', { excluded: true });
    else if (blank) loading.shadow(first, 'it is blank');
    else if (left === 0) loading.shadow(first, 'the files above it use up project_doc_max_bytes', { lostBytes: bytes });
    else left -= loading.load(first, { when: 'start', reason, most: left });
    for (const other of others) loading.shadow(other, `${name} beside it comes first`);
  }
}
