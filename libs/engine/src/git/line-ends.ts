import { posix } from 'node:path';
import type { GitFolders } from './folders';
import { recordsOf, runGit } from './run';

/**
 * Where a file's CRLF line ends come from. `file`: git stores them, or would. `checkout`: git stores LF, and other
 * clones get that. `attribute`: git stores LF, and `eol=crlf` has every clone turn it into CRLF.
 */
export type CrlfCause = 'file' | 'checkout' | 'attribute';

const RECORD = /^i\/(\S*) +w\/\S* +attr\/([^\t]*)\t(.*)$/s;

/** Covers the tracked files that are named like this one too: where one script has CRLF, all of them tend to. */
export function crlfCausesAround(
  folders: GitFolders,
  path: string,
  { tracked, autocrlf }: { readonly tracked: boolean; readonly autocrlf: boolean },
): [string, CrlfCause][] {
  const ending = (posix.extname(path) || posix.basename(path)).replace(/[*?[\\]/g, '\\$&');
  const which = tracked ? ['--', `:(glob)**/*${ending}`] : ['--others', '--', `:(literal)${path}`];
  return (recordsOf(runGit(folders, ['ls-files', '--eol', '-z', ...which])) ?? []).map((record) => {
    const [, stored = '', attributes = '', file = ''] = RECORD.exec(record) ?? [];
    const converts = attributes.startsWith('text') || (autocrlf && !attributes.startsWith('-text'));
    if (!converts || stored === 'crlf' || stored === 'mixed') return [file, 'file'];
    return [file, attributes.includes('eol=crlf') ? 'attribute' : 'checkout'];
  });
}
