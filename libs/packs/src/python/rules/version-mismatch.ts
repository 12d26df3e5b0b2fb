import { quote, rangeOf } from '@agentlint/syntax';
import { definePythonRule, TOP } from './define';
import { tides } from './example';
import { atPackageRoot } from './package-root';

const FROM_METADATA = 'importlib.metadata.version() keeps it in step with pyproject.toml.';

export default definePythonRule({
  id: 'python/version-mismatch',
  severity: 'error',
  description: '__version__ is missing, or differs from the version in pyproject.toml.',
  examples: {
    wrong: tides({ '__init__.py': '__version__ = "0.9.0"\n' }),
    right: tides({ '__init__.py': '__version__ = "1.0.0"\n' }),
  },
  ...atPackageRoot(({ whole, module, report }) => {
    const [only, another] = module?.dunders.filter(({ name }) => name === '__version__') ?? [];
    if (!only) {
      const isComputedOnDemand = module?.functions.some(
        ({ name, code }) => name === '__getattr__' && code.includes('__version__'),
      );
      if (!isComputedOnDemand)
        report({
          ...TOP,
          message: 'the package defines no __version__, so it cannot tell its users which release it is',
          help: `Set it in __init__.py. ${FROM_METADATA}`,
        });
      return;
    }
    // Of several, the literal one is a fallback for the computed one.
    const version = another ? undefined : whole.manifest?.version;
    if (version === undefined || typeof only.value !== 'string' || only.value === version) return;
    report({
      ...rangeOf(only),
      message: `__version__ is ${quote(only.value)} but pyproject.toml says ${quote(version)}, so the package reports another version than it is published under`,
      help: `Make them the same. ${FROM_METADATA}`,
      fix: {
        title: `Change to ${quote(version)}`,
        edits: [{ ...rangeOf(only), text: JSON.stringify(version) }],
        only: 'manual',
      },
    });
  }),
});
