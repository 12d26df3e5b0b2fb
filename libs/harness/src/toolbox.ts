import type { FileKind, Scope, SourceFile, Workspace } from '@agentlint/engine';
import type { ToolNearMiss } from './layout/near-misses';
import { PRECEDENCE, type KindId, type Tool, type ToolFile, type ToolId } from './tool';

/** A kind of file, joined to its tool and to the others. */
export interface HarnessKind extends ToolFile {
  /** Absent where several tools read it. */
  readonly tool?: Tool;
  readonly platform?: ToolId;
  readonly toolbox: Toolbox;
}

/** What belongs to no single tool. */
export interface CommonFiles extends Pick<Tool, 'conventionFolders'> {
  readonly files: readonly ToolFile[];
  readonly scopes: readonly Scope[];
  /** Those of all tools, from which the `near-miss` kinds have their patterns. */
  readonly nearMisses: readonly ToolNearMiss[];
}

/** The registered tools, and the tables that follow from them. Shared code reaches it through a file or the workspace. */
export class Toolbox {
  /** In order of precedence. */
  readonly kinds: readonly HarnessKind[];
  readonly scopes: readonly Scope[];
  private readonly kindsById: ReadonlyMap<string, HarnessKind>;
  private readonly derived = new Map<unknown, unknown>();

  constructor(
    readonly tools: readonly Tool[],
    readonly common: CommonFiles,
  ) {
    const rank = ({ precedence = 'usual' }: ToolFile): number => PRECEDENCE.indexOf(precedence);
    const owned = tools.flatMap((tool) => tool.files.map((file) => ({ ...file, tool, platform: tool.id })));
    const kinds = ofOneShape([...common.files, ...owned].map((file) => ({ ...file, toolbox: this })));
    this.kinds = kinds.sort((a, b) => rank(a) - rank(b));
    this.kindsById = new Map(this.kinds.map((kind) => [kind.id, kind]));
    this.scopes = [...tools.flatMap((tool) => tool.scopes ?? []), ...common.scopes];
  }

  tool(id: ToolId): Tool {
    const tool = this.tools.find((one) => one.id === id);
    if (!tool) throw new Error(`The tool ${id} is not registered.`);
    return tool;
  }

  kind(id: KindId): HarnessKind {
    const kind = this.kindsById.get(id);
    if (!kind) throw new Error(`The kind ${id} is not registered.`);
    return kind;
  }

  /** A table over all tools, made once. Pass a function that is defined once. */
  derive<T>(table: (toolbox: Toolbox) => T): T {
    let known = this.derived.get(table) as T | undefined;
    if (known === undefined) this.derived.set(table, (known = table(this)));
    return known;
  }
}

/**
 * V8 reads a property far sooner where it has met only one shape of object. So each copy has every key, and a part is
 * absent where its value is undefined.
 */
function ofOneShape<T extends object>(objects: readonly T[]): T[] {
  const blank = Object.fromEntries(objects.flatMap(Object.keys).map((key) => [key, undefined]));
  return objects.map((one) => Object.assign({ ...blank }, one));
}

export function isHarnessKind(kind: FileKind): kind is HarnessKind {
  return 'toolbox' in kind;
}

/** What is known of a harness file. Throws for a pack's. */
export function kindOf({ definition }: SourceFile): HarnessKind {
  if ('toolbox' in definition) return definition as HarnessKind;
  throw new Error(`No tool reads files of kind ${definition.id}.`);
}

/** Whether the file is known by its name alone, so that no tool reads it where it lies. */
export function isLoose(file: SourceFile): boolean {
  return kindOf(file).precedence === 'loose';
}

export function toolboxOf(workspace: Workspace): Toolbox {
  const kind = workspace.allKinds.find(isHarnessKind);
  if (!kind) throw new Error('No tool is registered.');
  return kind.toolbox;
}

/** The name of the file's tool, for a message. */
export function toolNameOf({ definition }: SourceFile): string {
  return (isHarnessKind(definition) && definition.tool?.name) || 'the tool';
}
