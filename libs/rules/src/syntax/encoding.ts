import { defineRule, type Problem, type SourceFile } from '@agentlint/engine';
import { KINDS, toolName } from '@agentlint/platforms';
import { PYPROJECT, PYTHON_MODULE, PYTHON_PROJECT } from '@agentlint/platforms/packs/python/schema';
import { mayDecodeUtf16 } from '@agentlint/platforms/settings/reading';
import { codexDocs } from '@agentlint/platforms/sources';
import { declaresLegacyEncoding, REPLACEMENT_CHARACTER } from '@agentlint/syntax';

const HELP = 'Save the file as UTF-8. Its other findings show after that.';
const PACK_KINDS = KINDS.filter(({ pack }) => pack).map(({ id }) => id);
const PARSED_KINDS = KINDS.filter(({ syntax }) => syntax !== 'text' && syntax !== 'script').map(({ id }) => id);

export default defineRule({
  id: 'syntax/encoding',
  severity: 'error',
  kinds: [...PARSED_KINDS, PYTHON_MODULE, PYTHON_PROJECT],
  description: 'A file is saved as UTF-16 or in a legacy encoding, where its tool expects UTF-8.',
  source: codexDocs('guides/agents-md'),
  fixable: true,
  hidesOthers: true,
  examples: {
    wrong: { files: { 'AGENTS.md': Buffer.from('\uFEFF# Shop\n', 'utf16le') } },
    right: { files: { 'AGENTS.md': '# Shop\n' } },
  },
  check({ file, report }) {
    if (file.encoding === 'utf-8' || (file.kind === PYTHON_PROJECT && file.name !== PYPROJECT)) return;
    if (file.kind === PYTHON_MODULE) {
      // Python refuses any other such file, which python/syntax-error reports.
      if (file.encoding === 'invalid' && declaresLegacyEncoding(file.text)) report(declared(file));
    } else if (file.encoding === 'invalid') report(strayByte(file));
    else if (file.encoding.startsWith('utf-16')) report(utf16(file));
  },
});

function utf16(file: SourceFile): Problem {
  const unsure = mayDecodeUtf16(file) || PACK_KINDS.includes(file.kind);
  return {
    start: 0,
    end: Math.min(1, file.text.length),
    message: `the file is saved as UTF-16, but ${toolName(file.platform)} expects UTF-8 and ${unsure ? 'may misread' : 'misreads'} all of it`,
    help: `${HELP} In Windows PowerShell, '>' writes UTF-16.`,
    severity: unsure ? 'warning' : undefined,
    fix: { title: 'Save as UTF-8', saveAsUtf8: true, only: file.syntax === 'markdown' ? undefined : 'aggressive' },
  };
}

function strayByte(file: SourceFile): Problem {
  const start = Math.max(0, file.text.indexOf(REPLACEMENT_CHARACTER));
  return {
    start,
    end: start + 1,
    message: `the file is not valid UTF-8, first at this byte, so ${toolName(file.platform)} loses such characters`,
    help: HELP,
  };
}

function declared(file: SourceFile): Problem {
  const message = 'the file is in a legacy encoding, which Python reads but agentlint does not check';
  return { ...strayByte(file), message, severity: 'warning' };
}
