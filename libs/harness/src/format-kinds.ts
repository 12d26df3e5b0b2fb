import type { FileKind } from '@agentlint/engine';
import type { Tool } from './tool';
import type { Toolbox } from './toolbox';

export const SUPPORT_YAML = 'support-yaml';

function supportFoldersOf({ supportFolders, signs }: Tool): readonly string[] {
  return supportFolders ?? signs.filter((sign) => sign.endsWith('/')).map((sign) => sign.slice(0, -1));
}

/**
 * The files beside the harness files that `agentlint format` covers and no rule reads. They go before the tools' kinds,
 * which may take everything in a folder for a script.
 */
export function formatKindsOf({ tools, common }: Toolbox): FileKind[] {
  const sharedSkills = common.files
    .filter(({ role, precedence }) => role === 'skill' && precedence !== 'loose')
    .flatMap(({ patterns }) => patterns);
  const folders = [...tools.flatMap(supportFoldersOf), ...sharedSkills.flatMap((pattern) => pattern.split('/', 1))];
  const below = (name: string): string[] => folders.map((folder) => `${folder}/**/${name}`);
  return [
    { id: SUPPORT_YAML, syntax: 'text', patterns: below('*.{yaml,yml}') },
    { id: 'support-script', syntax: 'script', patterns: below('*.sh') },
    ...tools.flatMap((tool) => tool.supportFiles ?? []),
  ];
}
