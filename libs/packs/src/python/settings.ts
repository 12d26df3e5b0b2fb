import { InputError, isNamed, resolvePath, type Failure, type Workspace } from '@agentlint/engine';
import { didYouMean, quote } from '@agentlint/syntax';
import { CODES, SYNTAX_RULE } from './codes';
import type { OptIn, Section } from './opt-in';
import { SECTION, type WrittenSettings } from './schema';

export interface PythonSettings {
  readonly facadeClass?: string;
  /** This and the interface files are paths from the package's folder. */
  readonly coreFolder: string;
  readonly interfaceFiles: readonly string[];
  readonly coreAllowedImports: readonly string[];
  /** The ids of the rules that `select` and `ignore` leave on. */
  readonly rules: ReadonlySet<string>;
}

interface Source {
  readonly values: WrittenSettings;
  failure(keys: readonly (string | number)[], message: string): Failure;
}

const INTERFACE_FILES = ['mcp_server.py', 'mcp_proxy.py', 'middleware.py', '__main__.py'];

/** Throws where the config has a mistake, which keeps the pack from judging any file by it. */
export function settingsOf({ inherited, toolint, own }: OptIn, workspace: Workspace): PythonSettings {
  const sourceOf = ({ file, value }: Section): Source => ({
    values: typeof value === 'object' ? value : {},
    failure: (keys, message) => workspace.readConfig(file).failure([SECTION, ...keys], message),
  });
  const sources = [
    ...inherited.map(sourceOf),
    ...(toolint ? [toolintSource(toolint, workspace)] : []),
    ...own.map(sourceOf),
  ];
  const rules = Object.entries(CODES).map(([id, alias]) => ({ id, alias }));
  const failures = sources.flatMap((source) => [...unknownRules(source, rules)]);
  if (failures.length > 0) throw new InputError(...failures);

  const written = sources.reduce<WrittenSettings>((merged, { values }) => ({ ...merged, ...values }), {});
  const { select = [], ignore = [] } = written;
  const active = rules.filter((rule) => {
    const isIn = (names: readonly string[]): boolean => names.some((name) => isNamed(rule, name));
    // No selected rule can see a file that does not parse, so that is said all the same.
    return (select.length === 0 || isIn(select) || rule.id === SYNTAX_RULE) && !isIn(ignore);
  });
  return {
    facadeClass: written.facade_class || undefined,
    coreFolder: resolvePath('', written.core_dir ?? 'core'),
    interfaceFiles: (written.interface_files ?? INTERFACE_FILES).map((file) => resolvePath('', file)),
    coreAllowedImports: written.core_allowed_imports ?? [],
    rules: new Set(active.map(({ id }) => id)),
  };
}

function toolintSource({ file, table }: NonNullable<OptIn['toolint']>, workspace: Workspace): Source {
  const config = workspace.readConfig(file, SECTION, table);
  if (typeof config.values !== 'object') throw new InputError(config.failure([], 'the config must be a table.'));
  return { values: config.values as WrittenSettings, failure: (keys, message) => config.failure(keys, message) };
}

function* unknownRules(source: Source, rules: readonly { id: string; alias?: string }[]): Generator<Failure> {
  for (const key of ['select', 'ignore'] as const) {
    for (const [index, name] of (source.values[key] ?? []).entries()) {
      if (rules.some((rule) => isNamed(rule, name))) continue;
      const hint =
        didYouMean(
          name,
          rules.flatMap(({ id, alias }) => [id, alias ?? id]),
        ) ?? "'agentlint rules' lists them.";
      yield source.failure([key, index], `unknown rule ${quote(name)}. ${hint}`);
    }
  }
}
