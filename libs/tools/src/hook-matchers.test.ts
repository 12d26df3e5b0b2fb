import { RuleTester } from '@agentlint/api';
import { matcherSelects } from '@agentlint/harness/hooks/selects';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { CHECK } from '@agentlint/harness/hooks/examples';
import { expect, test } from 'vitest';

// Each row was seen in the real tool.
test.each([
  [
    '.claude/settings.json',
    'PreToolUse',
    'Write',
    ['Edit, Write', ' Write', 'Wri*', ''],
    ['Edit Write', 'Edit,Wri.*', '**', ' '],
  ],
  ['.codex/hooks.json', 'PreToolUse', 'Bash', ['Bas.*', '^Bash$'], ['Bas', 'Bash,Edit', 'Edit | Bash', '(?=B)Bash']],
  ['.codex/hooks.json', 'PreToolUse', 'apply_patch', ['apply_patch', 'Edit', 'Write'], ['Agent']],
  ['.gemini/settings.json', 'SessionStart', 'startup', ['startup'], ['startup|resume']],
  ['.github/hooks/a.json', 'preToolUse', 'view', ['view', 'vie.*', 'edit|view'], ['Read', 'vie', '*', '']],
  ['.github/hooks/a.json', 'PreToolUse', 'view', ['view', 'Read|Edit', 'Rea.*', '*'], ['vie.*', 'Edit, Read', '']],
])('%s selects on %s for %s', async (path, event, name, selecting, others) => {
  const check = ({ file, report }) => {
    for (const handler of hooksOf(file).handlers) {
      if (matcherSelects(file, handler, name)) report({ ...handler.group.entries[0].value, message: 'selected' });
    }
  };
  const tester = new RuleTester({ id: 'test/selects', severity: 'info', kinds: 'all', description: 'Selects.', check });
  const hooks = { [event]: [...selecting, ...others].map((matcher) => ({ matcher, hooks: [CHECK] })) };
  expect(await tester.marked({ files: { [path]: { hooks } } })).toEqual(selecting.map((one) => JSON.stringify(one)));
});
