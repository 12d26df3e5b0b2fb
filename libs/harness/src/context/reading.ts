import { digestOf, InputError, nameOf, parentOf, SourceFile, type Content, type Workspace } from '@agentlint/engine';
import { MAX_FILE_BYTES, type Node } from '@agentlint/syntax';
import type { KindId } from '../tool';
import { toolboxOf, type Toolbox } from '../toolbox';

const personalNames = ({ kinds }: Toolbox): Set<string> => new Set(kinds.flatMap((kind) => kind.personal ?? []));

/** Whether the path is that of a personal file, such as CLAUDE.local.md, which git or Nx ignores. */
export function isIgnoredPersonalFile(path: string, workspace: Workspace): boolean {
  return toolboxOf(workspace).derive(personalNames).has(nameOf(path)) && workspace.status(path) === 'unjudged';
}

/** A file that is known to be wanted, even an ignored personal one. */
export function contentAt(path: string, workspace: Workspace): Content | undefined {
  const content = workspace.content(path);
  if (content || !isIgnoredPersonalFile(path, workspace)) return content;
  try {
    const decoded = workspace.readAnywhere(path);
    return { ...decoded, bytes: Buffer.byteLength(decoded.text) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** As `contentAt`, parsed as that kind. */
export function sourceAt(path: string, kindId: KindId, workspace: Workspace): SourceFile | undefined {
  if (workspace.isFile(path)) return workspace.open(path, kindId);
  const content = contentAt(path, workspace);
  const kind = content && workspace.allKinds.find(({ id }) => id === kindId);
  return (
    kind &&
    content &&
    new SourceFile(path, kind, parentOf(path), content, path, workspace.toolVersionsIn(parentOf(path)))
  );
}

/** A tool's settings as it reads them. Undefined where there are none, or it cannot. */
export function settingsAt(path: string, kind: KindId, workspace: Workspace): Node | undefined {
  return workspace.shared(parseSettings, `${kind}\0${path}`);
}

function parseSettings(key: string, workspace: Workspace): Node | undefined {
  const [kind, path] = key.split('\0') as [KindId, string];
  return sourceAt(path, kind, workspace)?.data;
}

export interface Measure {
  readonly bytes: number;
  readonly blank: boolean;
  readonly bom: boolean;
}

export function measure(path: string, workspace: Workspace): Measure {
  return workspace.shared(measureFile, path);
}

function measureFile(path: string, workspace: Workspace): Measure {
  const { bytes = 0, text = '', bom = false } = contentAt(path, workspace) ?? {};
  // The text of a file past the size limit is not read, so it only looks blank.
  return { bytes, bom, blank: bytes <= MAX_FILE_BYTES && !/\S/.test(text) };
}

/** Equal for files of equal text. */
export function textDigest(path: string, workspace: Workspace): string {
  const { text = '', bytes = 0 } = contentAt(path, workspace) ?? {};
  return digestOf(bytes > MAX_FILE_BYTES ? path : text.trim());
}

/** The size without the frontmatter, which no tool passes on from a rule. */
export function bodyBytes(file: SourceFile): number {
  return Buffer.byteLength(file.text.slice(file.dialect ? file.frontmatter.bodyStart : 0));
}
