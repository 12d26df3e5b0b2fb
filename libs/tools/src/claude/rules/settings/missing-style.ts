import { certainName, type Reference } from '@agentlint/engine';
import { defineRule, toolboxOf } from '@agentlint/harness';
import { headerOf, stemOf } from '@agentlint/harness/markdown/header';
import { filesIn } from '@agentlint/harness/model/places';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../../sources';

const BUILT_IN = ['default', 'Explanatory', 'Learning', 'Proactive', 'Concise'];

/** The name that was surely meant. Any other may be a style of a person's own, or of a plugin. */
const meant: Reference<string | undefined> = ({ file, workspace }) => {
  const chosen = stringAt(file.data, 'outputStyle')?.value;
  if (chosen === undefined || BUILT_IN.some((name) => name.toLowerCase() === chosen.toLowerCase())) return undefined;
  const toolbox = toolboxOf(workspace);
  const styles = filesIn(file.root, toolbox.kind('claude-output-style'), toolbox.tool('claude'), workspace).map(
    (style) => ({ stem: stemOf(style), name: stringAt(headerOf(style).fields, 'name')?.value ?? stemOf(style) }),
  );
  const names = styles.map(({ name }) => name);
  if (names.includes(chosen)) return undefined;
  const byFile = styles.find(({ stem }) => stem === chosen.replace(/^.*\/|\.md$/g, ''));
  return byFile?.name ?? certainName(chosen, [...names, ...BUILT_IN]);
};

const choosing = (outputStyle: string) => ({
  files: {
    '.claude/settings.json': { outputStyle },
    '.claude/output-styles/terse.md': '---\nname: Short answers\ndescription: Few words\n---\n\nAnswer in one line.\n',
  },
});

export default defineRule({
  id: 'settings/missing-style',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: "'outputStyle' gives a style's file name or a misspelling, and not the style's name.",
  source: claudeDocs('output-styles'),
  references: { meant },
  examples: { wrong: choosing('terse'), right: choosing('Short answers') },
  check({ file, config, references, report }) {
    const chosen = stringAt(file.data, 'outputStyle');
    if (!chosen || references.meant === undefined || config.knows('values', chosen.value)) return;
    report({
      ...rangeOf(chosen),
      message: `no output style is named ${quote(chosen.value)}, so Claude Code applies none`,
      help: `Write ${quote(references.meant)}.`,
    });
  },
});
