import { quote } from '@agentlint/syntax';
import { facadeOf, FEWEST_FACADE_METHODS } from '../facade';
import { PYPROJECT } from '../schema';
import { definePythonRule, TOP } from './define';
import { FACADE, tides } from './example';
import { atPackageRoot } from './package-root';

const facade = atPackageRoot(({ whole, report }) => {
  if (whole.derive(facadeOf).status !== 'missing') return;
  const { facadeClass } = whole.settings;
  const reason = facadeClass
    ? `none is named ${quote(facadeClass)}`
    : `none outside the core, the tests and __init__.py has ${FEWEST_FACADE_METHODS} public methods`;
  report({
    ...TOP,
    message: `the package has no facade class for its interfaces to share: ${reason}`,
    help: "Put the public API in one class. If it has one, name it in 'facade_class'.",
  });
});

export default definePythonRule({
  id: 'python/facade-missing',
  severity: 'error',
  description: 'The package is not found, or has no facade class.',
  examples: {
    wrong: tides({ 'api.py': 'def high(port): ...\n' }),
    right: tides({ 'api.py': FACADE }),
  },
  checkModule: facade.checkModule,
  checkProject(context) {
    const { source, project, report } = context;
    const { status, name } = project.location;
    const isUnread = source.name === PYPROJECT && !project.manifest;
    if (status !== 'missing' || isUnread) return facade.checkProject(context);
    report({
      ...TOP,
      message: name
        ? `there is no package ${quote(name)} beside this file or in src/, so no Python is checked`
        : 'nothing names the package, so no Python is checked',
      help: "Set 'package' to its import name.",
    });
  },
});
