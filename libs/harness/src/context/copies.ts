import { isWithin } from '@agentlint/engine';
import type { Found, Loading } from './loading';
import { textDigest } from './reading';

/** For a tool that skips a repeat of a file in the same folder or a higher one. The test shadows the copies that it finds. */
export function copyFilter(loading: Loading): (found: Found) => boolean {
  const originals = new Map<string, Found[]>();
  return (found) => {
    const digest = loading.workspace.shared(textDigest, found.file);
    const earlier = originals.get(digest) ?? [];
    const original = earlier.find(({ folder }) => isWithin(found.folder, folder));
    if (original) loading.shadow(found, `it is identical to ${original.file}`);
    else originals.set(digest, [...earlier, found]);
    return original !== undefined;
  };
}
