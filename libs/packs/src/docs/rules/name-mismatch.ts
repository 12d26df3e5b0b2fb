import { defineRule } from '@agentlint/engine';
import { quote, rangeOf } from '@agentlint/syntax';
import { fieldOf } from '../../fields';
import { layoutOf } from '../layout';
import { DOC, docsSettings } from '../settings';
import { doc, SOURCE, yamlText } from './shared';

export default defineRule({
  id: 'docs/name-mismatch',
  severity: 'error',
  kinds: [DOC],
  description: "A doc's title, doctype or project is not what its file name says.",
  source: SOURCE,
  examples: { wrong: doc({ project: 'lighthouse' }), right: doc({ project: 'harbor' }) },
  check({ file, config, report }) {
    const settings = docsSettings(config);
    const { type, implies } = layoutOf(file, settings);
    const valueOf = (name: string): string | undefined => fieldOf(file, name)?.value;
    // A title that follows from the doc's other fields is wrong only because one of those, or the name, is.
    const subject = type === 'repo' ? valueOf('project') : implies.title?.slice(0, -`-${implies.doctype}`.length);
    const ownTitle = `${subject}-${valueOf('doctype')}`;

    for (const [name, implied] of Object.entries(implies)) {
      const found = fieldOf(file, name);
      if (!found || found.value === implied || settings.fields[name]?.includes(found.value) === false) continue;
      if (name === 'title' && found.value === ownTitle) continue;
      report({
        ...rangeOf(found),
        message: `${name} is ${quote(found.value)}, but by the file's path it is ${quote(implied)}`,
        help: 'Change the field, or rename the file.',
        fix: {
          title: `Change to ${quote(implied)}`,
          edits: [{ ...rangeOf(found), text: yamlText(implied) }],
          only: 'manual',
        },
      });
    }
  },
});
