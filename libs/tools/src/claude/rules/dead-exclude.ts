import { defineRule } from '@agentlint/harness';
import { quote, rangeOf, stringsOf, valueAt } from '@agentlint/syntax';
import { claudeDocs } from '../sources';

/** From the top of a disk or at any depth, or in a form that is not judged. */
const MAY_BE_ABSOLUTE = /^(?:[/\\~{(!]|\*\*|[A-Za-z]:|$)/;
const LEADING_FOLDER = /^(?:\$\{?CLAUDE_PROJECT_DIR\}?\/|(?:\.\.?\/)+)/;
const NAMES_FOLDER = /(?:^|\/)[\w-]+$|\/$/;

const example = (pattern: string) => ({
  files: {
    '.claude/settings.json': { claudeMdExcludes: [pattern] },
    '.claude/rules/legacy.md': 'Indent with tabs.\n',
  },
});

export default defineRule({
  id: 'context/dead-exclude',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: "A pattern of 'claudeMdExcludes' is relative or names a folder, so it excludes nothing.",
  source: claudeDocs('memory'),
  examples: { wrong: example('.claude/rules/legacy.md'), right: example('**/.claude/rules/legacy.md') },
  check({ file, report }) {
    for (const node of stringsOf(valueAt(file.data, 'claudeMdExcludes'))) {
      const { value } = node;
      const [isRelative, isFolder] = [!MAY_BE_ABSOLUTE.test(value), NAMES_FOLDER.test(value)];
      if (!isRelative && !isFolder) continue;
      const absolute = isRelative ? `**/${value.replace(LEADING_FOLDER, '')}` : value;
      report({
        ...rangeOf(node),
        message: `Claude Code tries ${quote(value)} on the ${isRelative ? 'absolute ' : ''}path of each file${isRelative ? '' : ', and on no folder'}, so it excludes nothing`,
        help: `Write ${quote(isFolder ? absolute.replace(/\/?$/, '/**') : absolute)}.`,
      });
    }
  },
});
