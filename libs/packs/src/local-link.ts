import { resolvePath } from '@agentlint/engine';
import { percentDecoded } from '@agentlint/syntax';

/** The path of a link to a local Markdown file, decoded and without its fragment. Undefined for any other link. */
export function markdownPathOf(destination: string): string | undefined {
  if (/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(destination)) return undefined;
  const [path = ''] = destination.split(/[#?]/, 1);
  return /\.md$/i.test(path) ? percentDecoded(path) : undefined;
}

/** As a code host follows it: from the file's folder, or after a leading slash from the workspace root. */
export function linkedPath(folder: string, written: string): string {
  return written.startsWith('/') ? resolvePath('', written.slice(1)) : resolvePath(folder, written);
}

/** A path as it can stand between a link's round brackets. */
export function destinationOf(path: string): string {
  return path.replace(/[ %#?()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
