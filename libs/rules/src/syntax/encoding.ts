import { DATA_AREAS, HEADER_AREAS, type FileKind, type Problem, type SourceFile } from '@agentlint/engine';
import { defineRule, isHarnessKind, outcomeOf, toolNameOf } from '@agentlint/harness';
import { declaresLegacyEncoding, REPLACEMENT_CHARACTER } from '@agentlint/syntax';
import { codexDocs } from '../citations';

const HELP = 'Save the file as UTF-8. Its other findings show after that.';

const isParsed = ({ syntax }: FileKind): boolean => syntax !== 'text' && syntax !== 'script';

export default defineRule({
  id: 'syntax/encoding',
  severity: 'error',
  // It holds for the packs' files too.
  kinds: (kind) => isParsed(kind) || kind.expectedEncoding !== undefined,
  blocks: [...DATA_AREAS, ...HEADER_AREAS],
  description: 'A file is saved as UTF-16 or in a legacy encoding, where its tool expects UTF-8.',
  source: codexDocs('guides/agents-md'),
  fixable: true,
  hidesOthers: true,
  examples: {
    wrong: { files: { 'AGENTS.md': Buffer.from('\uFEFF# Shop\n', 'utf16le') } },
    right: { files: { 'AGENTS.md': '# Shop\n' } },
  },
  check({ file, report }) {
    if (file.encoding === 'utf-8') return;
    const kind = file.definition;
    const expected = kind.expectedEncoding ? kind.expectedEncoding(file) : 'utf-8';
    if (!expected) return;
    if (expected === 'declared') {
      // Python refuses any other such file, which python/syntax-error reports.
      if (file.encoding === 'invalid' && declaresLegacyEncoding(file.text)) report(declared(file));
    } else if (file.encoding === 'invalid') report(strayByte(file));
    else if (file.encoding.startsWith('utf-16')) report(utf16(file));
  },
});

function utf16(file: SourceFile): Problem {
  const kind = isHarnessKind(file.definition) ? file.definition : undefined;
  const unsure = !kind || kind.tool?.mayDecodeUtf16 !== undefined;
  const loss =
    (kind && outcomeOf(file, 'unparsable')?.effect) ??
    `${toolNameOf(file)} ${unsure ? 'may misread' : 'misreads'} all of it`;
  return {
    start: 0,
    end: Math.min(1, file.text.length),
    message: kind?.decodesUtf16
      ? `the file is saved as UTF-16, which ${toolNameOf(file)} reads but agentlint does not check`
      : `the file is saved as UTF-16 and not UTF-8, so ${loss}`,
    help: `${HELP} In Windows PowerShell, '>' writes UTF-16.`,
    severity: unsure || kind.decodesUtf16 ? 'warning' : undefined,
    fix: { title: 'Save as UTF-8', saveAsUtf8: true, only: file.syntax === 'markdown' ? undefined : 'aggressive' },
  };
}

function strayByte(file: SourceFile): Problem {
  const start = Math.max(0, file.text.indexOf(REPLACEMENT_CHARACTER));
  return {
    start,
    end: start + 1,
    message: `the file is not valid UTF-8, first at this byte, so ${toolNameOf(file)} loses such characters`,
    help: HELP,
  };
}

function declared(file: SourceFile): Problem {
  const message = 'the file is in a legacy encoding, which Python reads but agentlint does not check';
  return { ...strayByte(file), message, severity: 'warning' };
}
