import { defineRule, type Problem, type SourceFile } from '@agentlint/engine';
import { kindsWhere, toolName } from '@agentlint/platforms';
import { mayDecodeUtf16 } from '@agentlint/platforms/settings/reading';
import { codexDocs } from '@agentlint/platforms/sources';

/** In text that holds one character for each byte: a well-formed UTF-8 sequence, or else a stray byte. */
const SEQUENCE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|([\x80-\xFF])/g;

const HELP = 'Save the file as UTF-8.';

export default defineRule({
  id: 'syntax/encoding',
  severity: 'error',
  kinds: kindsWhere(({ syntax }) => syntax !== 'text' && syntax !== 'script'),
  description: 'A file is saved as UTF-16 or in a legacy encoding, where its tool expects UTF-8.',
  source: codexDocs('guides/agents-md'),
  fixable: true,
  examples: {
    wrong: { files: { 'AGENTS.md': [...'# Shop\n'].map((character) => `${character}\0`).join('') } },
    right: { files: { 'AGENTS.md': '# Shop\n' } },
  },
  check({ file, report }) {
    if (file.encoding === 'latin1') report(strayByte(file));
    else if (file.encoding.startsWith('utf-16')) report(utf16(file));
  },
});

function utf16(file: SourceFile): Problem {
  const unsure = mayDecodeUtf16(file);
  return {
    start: 0,
    end: Math.min(1, file.text.length),
    message: `the file is saved as UTF-16, but ${toolName(file.platform)} expects UTF-8 and ${unsure ? 'may misread' : 'misreads'} all of it`,
    help: `${HELP} In Windows PowerShell, '>' writes UTF-16.`,
    severity: unsure ? 'warning' : undefined,
    // Once a config file can be read, what it grants takes effect.
    fix: { title: 'Save as UTF-8', saveAsUtf8: true, only: file.syntax === 'markdown' ? undefined : 'aggressive' },
  };
}

function strayByte(file: SourceFile): Problem {
  let start = 0;
  for (const match of file.text.matchAll(SEQUENCE)) {
    if (match[1] === undefined) continue;
    start = match.index;
    break;
  }
  return {
    start,
    end: start + 1,
    message: `the file is not valid UTF-8, first at this byte, so ${toolName(file.platform)} loses such characters`,
    help: HELP,
    severity: 'warning',
  };
}
