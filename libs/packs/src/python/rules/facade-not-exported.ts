import { quote, rangeOf } from '@agentlint/syntax';
import { facadeOf } from '../facade';
import { definePythonRule, TOP } from './define';
import { FACADE, tides } from './example';
import { atPackageRoot } from './package-root';

export default definePythonRule({
  id: 'python/facade-not-exported',
  severity: 'warning',
  description: '__init__.py has no __all__, or one without the facade class.',
  examples: {
    wrong: tides({ '__init__.py': '__all__ = []\n', 'api.py': FACADE }),
    right: tides({ '__init__.py': '__all__ = ["Tides"]\n', 'api.py': FACADE }),
  },
  ...atPackageRoot(({ whole, module, report }) => {
    const facade = whole.derive(facadeOf).definition?.name;
    const lists = module?.dunders.filter(({ name }) => name === '__all__') ?? [];
    const [first] = lists;
    if (!first) {
      report({
        ...TOP,
        message: 'the package defines no __all__, so nothing says what is public',
        help: `Write __all__ = ["${facade ?? '…'}"] in __init__.py.`,
      });
    } else if (facade && lists.every(({ value }) => typeof value === 'object' && !value.includes(facade))) {
      report({
        ...rangeOf(first),
        message: `__all__ leaves out the facade class ${quote(facade)}, so it is not part of the public API`,
        help: 'Add it to the list.',
      });
    }
  }),
});
