import type { FileConfig, SourceFile } from '@agentlint/engine';
import type { Pack } from '../pack';
import { DOCS_RULES } from './rules';
import { DOC, DOCS_CONFIG_KEYS } from './settings';

const DOCTYPE_KEY = /^["']?doctype["']?[ \t]*:/m;

/** Goes by the text, which spares other sites' pages a parse and keeps a doc in when its YAML breaks. */
function isDoc({ text }: SourceFile, config: FileConfig): boolean {
  const setting = config.value('docs');
  if (setting === false || !/^---[ \t]*\r?\n/.test(text)) return false;
  if (setting !== undefined || config.preset === 'strict') return true;
  const closed = text.indexOf('\n---');
  return DOCTYPE_KEY.test(text.slice(0, closed < 0 ? text.search(/\n\r?\n|$/) : closed));
}

export const DOCS_PACK: Pack = {
  name: 'docs',
  meantFor: '**/docs/**/*.md',
  turnOn: `set "docs": true in agentlint.json`,
  kinds: [
    { id: DOC, patterns: ['docs/**/*.md'], syntax: 'markdown', frontmatter: 'strict', pack: true, accepts: isDoc },
  ],
  rules: DOCS_RULES,
  configKeys: DOCS_CONFIG_KEYS,
};
