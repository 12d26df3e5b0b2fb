import {
  entriesOf,
  entryOf,
  itemsOf,
  stringAt,
  stringsOf,
  valueAt,
  type Node,
  type PythonImport,
  type Range,
} from '@agentlint/syntax';
import { fold, importNamesOf, parseRequirement, prefixesOf, type Requirement } from './distributions';

export interface Extra {
  readonly name: string;
  readonly range: Range;
  readonly requirements: readonly Requirement[];
}

/** How the project declares an import. `extra` is the first one other than `all` that brings it. */
export type Declaration =
  { readonly type: 'required' | 'only-in-all' } | { readonly type: 'optional'; readonly extra: string };

export const ALL_EXTRA = 'all';

/** What pyproject.toml says, in PEP 621's tables or in Poetry's. */
export class Manifest {
  readonly name: string | undefined;
  readonly extras: readonly Extra[];
  private readonly project: Node | undefined;
  private readonly poetry: Node | undefined;
  private declarations: ReadonlyMap<string, Declaration> | undefined;

  constructor(private readonly data: Node | undefined) {
    this.project = valueAt(data, 'project');
    this.poetry = valueAt(data, 'tool', 'poetry');
    this.name = (stringAt(this.project, 'name') ?? stringAt(this.poetry, 'name'))?.value;
    const groups = [
      ...entriesOf(valueAt(this.project, 'optional-dependencies')),
      ...entriesOf(valueAt(this.poetry, 'extras')),
    ];
    this.extras = groups.map(({ key, keyRange, value }) => ({
      name: key,
      range: keyRange,
      requirements: requirementsIn(value),
    }));
  }

  /** Undefined where the build computes it. */
  get version(): string | undefined {
    const isPlaceholder = valueAt(this.data, 'tool', 'poetry-dynamic-versioning') !== undefined;
    return (stringAt(this.project, 'version') ?? (isPlaceholder ? undefined : stringAt(this.poetry, 'version')))?.value;
  }

  /** The first of Poetry's `packages`. */
  get included(): { readonly include?: string; readonly from?: string } {
    const [first] = itemsOf(valueAt(this.poetry, 'packages'));
    return { include: stringAt(first, 'include')?.value, from: stringAt(first, 'from')?.value };
  }

  /** The module of each script. */
  get scriptModules(): string[] {
    const tables = [
      valueAt(this.project, 'scripts'),
      valueAt(this.project, 'gui-scripts'),
      valueAt(this.project, 'entry-points', 'console_scripts'),
      valueAt(this.poetry, 'scripts'),
    ];
    return tables.flatMap(entriesOf).flatMap(({ value }) => {
      const target = stringAt(value) ?? stringAt(value, 'callable') ?? stringAt(value, 'reference');
      return target?.value.split(':', 1)[0]?.trim() ?? [];
    });
  }

  /** The table that holds scripts or extras, or would, and where a finding about it stands. */
  tableFor(what: 'scripts' | 'extras'): { readonly name: string; readonly range: Range } {
    const standardKey = what === 'extras' ? 'optional-dependencies' : what;
    const [standard, poetry] = [entryOf(this.project, standardKey), entryOf(this.poetry, what)];
    const isPoetry = !standard && this.poetry !== undefined && (poetry !== undefined || !this.project);
    const owner = isPoetry ? entryOf(valueAt(this.data, 'tool'), 'poetry') : entryOf(this.data, 'project');
    return {
      name: isPoetry ? `[tool.poetry.${what}]` : `[project.${standardKey}]`,
      range: (standard ?? poetry ?? owner)?.keyRange ?? { start: 0, end: 0 },
    };
  }

  /** Whether the build takes this field from a file that is not read here. */
  isDynamic(field: 'dependencies' | 'optional-dependencies' | 'scripts'): boolean {
    return !this.poetry && stringsOf(valueAt(this.project, 'dynamic')).some(({ value }) => value === field);
  }

  isSelf({ name }: Requirement): boolean {
    return fold(name) === fold(this.name ?? '');
  }

  declarationOf(imported: PythonImport): Declaration | undefined {
    const declarations = (this.declarations ??= this.declare());
    return prefixesOf(imported)
      .map((prefix) => declarations.get(prefix))
      .find(Boolean);
  }

  private declare(): Map<string, Declaration> {
    const declarations = new Map<string, Declaration>();
    const add = (names: readonly { readonly name: string }[], declaration: Declaration): void => {
      for (const key of names.flatMap(({ name }) => importNamesOf(name)))
        if (!declarations.has(key)) declarations.set(key, declaration);
    };
    add(this.required(), { type: 'required' });
    for (const { name, requirements } of this.extras) {
      if (fold(name) !== ALL_EXTRA) add(requirements, { type: 'optional', extra: name });
    }
    add(
      this.extras.flatMap(({ requirements }) => requirements),
      { type: 'only-in-all' },
    );
    return declarations;
  }

  /** Beside `project.dependencies`, Poetry's own table only adds details to them. */
  private required(): readonly { readonly name: string }[] {
    const standard = valueAt(this.project, 'dependencies');
    if (standard) return requirementsIn(standard);
    const isOptional = (constraint: Node): boolean => {
      const flag = valueAt(constraint, 'optional');
      return flag?.type === 'boolean' && flag.value;
    };
    return entriesOf(valueAt(this.poetry, 'dependencies'))
      .filter(({ value }) => ![value, ...itemsOf(value)].some(isOptional))
      .map(({ key }) => ({ name: key }));
  }
}

function requirementsIn(list: Node | undefined): Requirement[] {
  return stringsOf(list).map(({ value }) => parseRequirement(value));
}
