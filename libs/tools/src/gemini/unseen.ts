import { foldersUp, type ReferenceContext, type SourceFile, type Workspace } from '@agentlint/engine';
import {
  isReportedElsewhere,
  isUseInDoubt,
  passageMissedBy,
  readsSomethingIn,
  type Unseen,
} from '@agentlint/harness/context/unseen';
import { geminiSettings } from './load';

/** By the settings of any folder above in which the team may start it. */
export function mayBeNamed(file: SourceFile, workspace: Workspace): boolean {
  return foldersUp(file.root).some((folder) => {
    const { names, olderNames } = workspace.shared(geminiSettings, folder);
    return names.includes(file.name) || olderNames.includes(file.name);
  });
}

/** An AGENTS.md that `context.fileName` does not name. One inside another tool's folder is not meant for Gemini CLI. */
export function notNamed(context: ReferenceContext): Unseen | undefined {
  const { root, folder } = context.file;
  const range = root === folder ? passageMissedBy('gemini', context) : undefined;
  if (!range || isReportedElsewhere('gemini', context)) return undefined;
  const hasOwnFile = readsSomethingIn('gemini', root, context);
  return {
    ...range,
    gap: { source: context.file.path, tools: ['gemini'] },
    message: `Gemini CLI never sees these instructions: it reads ${hasOwnFile ? 'only the GEMINI.md beside them' : 'AGENTS.md only where context.fileName names it'}`,
    help: `Set "context": { "fileName": "AGENTS.md" } in .gemini/settings.json, or put the line '@./AGENTS.md' in a GEMINI.md here.`,
    // A file for each tool may be what the team wants.
    severity: hasOwnFile || isUseInDoubt('gemini', context) ? 'info' : undefined,
  };
}
