import { certainName, defineRule, renameTo, type Fix, type SourceFile } from '@agentlint/engine';
import { entriesOf, entryOf, lineEndOf, quote } from '@agentlint/syntax';
import { isBlank } from '../../fields';
import { layoutOf } from '../layout';
import { DOC, docsSettings } from '../settings';
import { doc, SOURCE, yamlText } from './shared';

function insertion(file: SourceFile, name: string, value: string | undefined): Fix | undefined {
  const { start } = file.frontmatter.content;
  // A block that is indented, or written in braces, would break on a plain line above it.
  if (value === undefined || entriesOf(file.data).some(({ keyRange }) => file.text[keyRange.start - 1] !== '\n'))
    return undefined;
  const line = `${name}: ${yamlText(value)}`;
  return { title: `Add ${quote(line)}`, edits: [{ start, end: start, text: line + lineEndOf(file.text) }] };
}

export default defineRule({
  id: 'docs/field-missing',
  severity: 'error',
  kinds: [DOC],
  description: 'A doc lacks a required field, or leaves it empty.',
  source: SOURCE,
  fixable: true,
  examples: { wrong: doc({ project: undefined }), right: doc() },
  check({ file, config, report }) {
    if (!file.data) return;
    const settings = docsSettings(config);
    const known = [...new Set([...settings.required, ...settings.dates, ...Object.keys(settings.fields)])];
    for (const name of settings.required) {
      const entry = entryOf(file.data, name);
      if (entry) {
        if (isBlank(entry.value)) report({ ...entry.keyRange, message: `the required field ${quote(name)} is empty` });
        continue;
      }
      const message = `missing required field ${quote(name)}`;
      const misspelt = entriesOf(file.data).find(({ key }) => !known.includes(key) && certainName(key, known) === name);
      if (misspelt) {
        const fix = renameTo(file, misspelt, name);
        report({ ...misspelt.keyRange, message, help: `Rename ${quote(misspelt.key)} to it.`, fix });
        continue;
      }
      const implied = new Map(Object.entries(layoutOf(file, settings).implies)).get(name);
      const help = implied === undefined ? 'Add it to the frontmatter.' : `By the file's name it is ${quote(implied)}.`;
      report({ ...file.frontmatter.opening, message, help, fix: insertion(file, name, implied) });
    }
  },
});
