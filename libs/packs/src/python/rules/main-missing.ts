import { quote } from '@agentlint/syntax';
import { definePythonRule, TOP } from './define';
import { tides } from './example';
import { atPackageRoot } from './package-root';

export default definePythonRule({
  id: 'python/main-missing',
  severity: 'error',
  description: 'The package has no __main__.py.',
  examples: {
    wrong: tides({ '__init__.py': '' }),
    right: tides({ '__init__.py': '', '__main__.py': 'main()\n' }),
  },
  ...atPackageRoot(({ whole, report }) => {
    if (whole.mainStatus !== 'missing') return;
    report({
      ...TOP,
      message: `the package has no __main__.py, so ${quote(`python -m ${whole.name}`)} fails`,
      help: 'Add one that calls the facade.',
    });
  }),
});
