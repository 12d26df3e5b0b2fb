import { escapeGlob, nameOf, relativePath, type Fix, type Reference } from '@agentlint/engine';
import { lineEndOf, parseJson, valueAt } from '@agentlint/syntax';
import { modify } from 'jsonc-parser';
import { header } from './header';
import { MARKER, SECTION } from './schema';
import { headerSettings } from './settings';

/** Only for the text of a fix, which no report holds. So it is not recorded, and results outlast the day. */
export const todayForFixes: Reference<string> = ({ workspace }) => {
  let today = '';
  workspace.dependOnValue('today-for-fixes', () => void (today = workspace.today()));
  return today;
};

/** Adds a file without a header to the config's `ignore`. */
export const ignoreFix: Reference<Fix | undefined> = ({ file, workspace, resolve }) => {
  const { configFile, allowMissingHeaders } = resolve(headerSettings);
  const text = allowMissingHeaders || resolve(header) ? undefined : workspace.read(configFile);
  if (text === undefined) return undefined;
  const glob = escapeGlob(relativePath(file.root, file.path));
  const keys = nameOf(configFile) === MARKER ? [] : [SECTION];
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2, eol: lineEndOf(text) } };
  const edits =
    valueAt(parseJson(text, 'jsonc').data, ...keys)?.type === 'map'
      ? modify(text, [...keys, 'ignore', -1], glob, options)
      : modify(text, keys, { ignore: [glob] }, options);
  return {
    title: `Add this file to 'ignore' in ${nameOf(configFile)}`,
    file: configFile,
    edits: edits.map(({ offset, length, content }) => ({ start: offset, end: offset + length, text: content })),
    only: 'manual',
  };
};
