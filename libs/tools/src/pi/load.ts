import { nameOf } from '@agentlint/engine';
import { type Found, type Loading } from '@agentlint/harness/context/loading';
import { measure } from '@agentlint/harness/context/reading';

const NAMES = ['AGENTS.override.md', 'AGENTS.md', 'AGENTS.MD', 'CLAUDE.md', 'CLAUDE.MD'];
const PROMPTS = {
  '.pi/SYSTEM.md': 'replaces the system prompt, in a trusted project',
  '.pi/APPEND_SYSTEM.md': 'added to the system prompt, in a trusted project',
};

/** The starting folder's system prompt, then one file a folder from the root down. Nothing loads later. */
export function loadPi(loading: Loading): void {
  const load = (found: Found, reason: string): void => {
    const { bytes, bom } = measure(found.file, loading.workspace);
    loading.load(found, {
      when: 'start',
      reason,
      bytes: bom ? Math.max(0, bytes - Buffer.byteLength('\uFEFF')) : bytes,
    });
  };
  for (const [name, reason] of Object.entries(PROMPTS)) {
    for (const prompt of loading.find(loading.directory, [name])) load(prompt, reason);
  }
  for (const folder of loading.path) {
    const [first, ...others] = loading.find(folder, NAMES);
    if (first) load(first, loading.onThePath(folder).reason);
    for (const other of others) loading.shadow(other, `${nameOf(first?.file ?? '')} beside it comes first`);
    if (!loading.options.complete) continue;
    for (const prompt of loading.find(folder, Object.keys(PROMPTS)))
      loading.shadow(prompt, 'only .pi/ in the starting folder is read');
    for (const prompt of loading.find(folder, ['SYSTEM.md'])) loading.shadow(prompt, 'it is outside .pi/');
  }
}
