import { defineRule, type Problem, type SourceFile } from '@agentlint/engine';
import { lineEndOf, textOf } from '@agentlint/syntax';
import { firstContent, header, parseHeader, topOf } from '../header';
import { ignoreFix, todayForFixes } from '../repairs';
import { PLANNING_DOC } from '../schema';
import { headerSettings, type HeaderSettings } from '../settings';
import { placeholderLine, plan, planning, replacing, SOURCE, wholeLines } from './shared';

function belowTitle(file: SourceFile, settings: HeaderSettings): Problem | undefined {
  const start = firstContent(file.text, topOf(file));
  if (!file.text.startsWith('# ', start)) return undefined;
  const title = wholeLines(file, { start, end: start });
  const found = parseHeader(file, settings, title.end);
  if (!found) return undefined;
  const swapped =
    textOf(file.text, found) + lineEndOf(file.text).repeat(2) + file.text.slice(start, found.start).trimEnd();
  return {
    start: found.start,
    end: found.lines[0]?.end ?? found.end,
    message: 'the planning header must come before the title',
    fix: replacing({ start, end: found.end }, swapped, 'Move the header to the top'),
  };
}

export default defineRule({
  id: 'headers/missing',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: 'A Markdown file does not start with a planning header.',
  source: SOURCE,
  fixable: true,
  references: { header, settings: headerSettings, today: todayForFixes, ignoreFix },
  examples: { wrong: planning('# Plan\n'), right: planning(plan()) },
  check({ file, references: { header, settings, today, ignoreFix }, report, count }) {
    if (header) return;
    if (settings.allowMissingHeaders) return count('Markdown files allowed without a header', 1);
    const misplaced = belowTitle(file, settings);
    if (misplaced) return report(misplaced);

    const start = topOf(file);
    const required = settings.fields.filter((spec) => spec.required);
    const lines = (required.length > 0 ? required : settings.fields).map((spec) => placeholderLine(spec, today));
    const insertion = replacing(
      { start, end: start },
      [...lines, '', ''].join(lineEndOf(file.text)),
      'Insert a header',
    );
    report({
      start,
      end: start + file.text.slice(start).search(/[\r\n]|$/),
      wholeFile: true,
      message: 'this file has no planning header',
      help: `Start it with a list of ${settings.fields.map(({ name }) => name).join(', ')}; or add it to 'ignore'.`,
      fix: [{ ...insertion, only: 'manual' }, ...(ignoreFix ? [ignoreFix] : [])],
    });
  },
});
