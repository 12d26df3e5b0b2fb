import { quote, rangeOf } from '@agentlint/syntax';
import { definePythonRule } from './define';
import { withMethod } from './example';
import { facadeMethods } from './facade-methods';

const NOT_JSON =
  'set Set frozenset FrozenSet bytes bytearray complex Path datetime date Decimal UUID Callable Iterator Generator'.split(
    ' ',
  );

export default definePythonRule({
  id: 'python/facade-return-not-json',
  severity: 'warning',
  description: 'A public method of the facade returns a type that JSON cannot hold.',
  examples: {
    wrong: withMethod('def ports(self) -> set[str]: ...\n'),
    right: withMethod('def ports(self) -> list[str]: ...\n'),
  },
  checkModule(context) {
    for (const method of facadeMethods(context)) {
      const type = method.returns?.names.find((name) => NOT_JSON.includes(name));
      if (type === undefined) continue;
      context.report({
        ...rangeOf(method),
        message: `what the facade method ${quote(method.name)} returns holds ${quote(type)}, which json.dumps refuses`,
        help: 'Return strings, numbers, lists and dicts.',
      });
    }
  },
});
