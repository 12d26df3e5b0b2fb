import { defineRule } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { MANIFEST_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { plugin } from './examples';
import { isKebabCase, isValidName, pluginNamesOf } from './names';
import { effectOf, reportIn } from './view';

export default defineRule({
  id: 'plugins/invalid-name',
  severity: 'error',
  kinds: MANIFEST_KINDS,
  description: "A plugin's name is empty or has a space, '@', ':' or a slash. One that is not kebab-case is a warning.",
  source: claudeDocs('plugins/manifest-reference'),
  examples: { wrong: plugin({ name: 'Release Kit' }), right: plugin({ displayName: 'Release Kit' }) },
  check(context) {
    for (const node of pluginNamesOf(context.file)) {
      const name = node.value;
      if (isKebabCase(name)) continue;
      const fault = name ? "has a space, '@', ':', a slash or a control character" : 'is empty';
      reportIn(context, {
        ...rangeOf(node),
        message: isValidName(name)
          ? `the plugin name ${quote(name)} is not kebab-case, which Claude Code warns about`
          : `the plugin name ${quote(name)} ${fault}, so ${effectOf(context.file)}`,
        help: "Use lowercase letters, digits and hyphens. 'displayName' takes free text.",
        severity: isValidName(name) ? 'warning' : undefined,
      });
    }
  },
});
