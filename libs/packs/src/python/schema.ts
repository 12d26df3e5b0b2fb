import { section, TEXT, texts } from '../schema';

export const SECTION = 'python';
export const PYPROJECT = 'pyproject.toml';
export const TOOLINT_FILE = '.toolint.toml';

/** A `.py` file of the package. */
export const PYTHON_MODULE = 'python-module';
/** `pyproject.toml`, or without one the file that opted in. Findings about the whole project stand in it. */
export const PYTHON_PROJECT = 'python-project';

/** The keys of `[tool.toolint]`, of `.toolint.toml` and of the `python` section. */
export interface WrittenSettings {
  readonly package?: string;
  readonly facade_class?: string;
  readonly core_dir?: string;
  readonly interface_files?: readonly string[];
  readonly core_allowed_imports?: readonly string[];
  readonly ignore?: readonly string[];
  readonly select?: readonly string[];
}

export const PYTHON_CONFIG_KEYS = {
  [SECTION]: section('Checks the Python tool package in this folder. The keys are those of [tool.toolint].', {
    package: { type: 'string', description: "The package's import name. By default it is taken from pyproject.toml." },
    facade_class: { type: 'string', description: 'By default, the class with the most public methods.' },
    core_dir: {
      ...TEXT,
      description: 'The folder of the package that may use the standard library alone. Default: core.',
    },
    interface_files: texts("The thin wrappers around the facade, from the package's folder."),
    core_allowed_imports: texts('Third-party packages that the core may import all the same.'),
    ignore: texts('Rules to leave out, by code or id.'),
    select: texts('The only rules to run, by code or id.'),
  }),
};
