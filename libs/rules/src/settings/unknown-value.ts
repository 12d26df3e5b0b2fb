import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { claudeDocs } from '../citations';
import { mismatchesOf, reportBadValue } from './view';

export default defineRule({
  id: 'settings/unknown-value',
  severity: 'error',
  kinds: kindsWith('settings'),
  description:
    'A setting has a value outside its fixed list. It is an error only where the tool rejects the file for it.',
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': { defaultShell: 'PowerShell' } } },
    right: { files: { '.claude/settings.json': { defaultShell: 'powershell' } } },
  },
  check(context) {
    const placeholder = kindOf(context.file).placeholders?.anyText;
    for (const mismatch of mismatchesOf(context.file, 'unknown-value')) {
      if (!placeholder || mismatch.node.value.search(placeholder) < 0) reportBadValue(context, mismatch);
    }
  },
});
