import { defineRule, matchesGlobs, relativePath, type SourceFile } from '@agentlint/engine';
import { fieldOf, valuesOf } from '../../fields';
import { isActive, proseOf } from '../note';
import { AGENT, AUTHOR_FIELD, NOTE, notesSettings, type NotesSettings } from '../settings';
import { note, notesFolder, SOURCE } from './shared';

const patterns = new WeakMap<readonly string[], RegExp>();

/** Whole words, in any letter case, also across a line break. */
function patternOf(phrases: readonly string[]): RegExp {
  let pattern = patterns.get(phrases);
  if (!pattern) {
    const escaped = phrases.map((phrase) =>
      phrase
        .trim()
        .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
        .replace(/\s+/g, '\\s+'),
    );
    const anyOf = escaped.filter(Boolean).join('|') || '(?!)';
    patterns.set(phrases, (pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyOf})(?![\\p{L}\\p{N}])`, 'giu')));
  }
  return pattern;
}

function isExempt(file: SourceFile, settings: NotesSettings): boolean {
  return (
    valuesOf(file, 'type').some(({ value }) => settings.rule_exempt_types.includes(value)) ||
    matchesGlobs(relativePath(file.root, file.path), settings.rule_exempt_paths)
  );
}

export default defineRule({
  id: 'notes/rule-language',
  severity: 'warning',
  kinds: [NOTE],
  description: 'An active note states a general rule that never went through review.',
  source: SOURCE,
  examples: {
    wrong: notesFolder({ 'tabs.md': note('Always use tabs.') }),
    right: notesFolder({ 'tabs.md': note('The billing service uses tabs.') }),
  },
  check({ file, config, report }) {
    const settings = notesSettings(config);
    if (!settings.checks.rule_language || !isActive(file, settings)) return;
    // The folders that agents append lessons to are the ones full of rules, so no exemption covers an agent.
    const byAgent = fieldOf(file, AUTHOR_FIELD)?.value.toLowerCase() === AGENT;
    if (!byAgent && isExempt(file, settings)) return;
    const pattern = patternOf(settings.rule_phrases);
    if (file.text.search(pattern) < 0) return;

    const { bodyStart } = file.frontmatter;
    const found = [...file.derive(proseOf).slice(bodyStart).matchAll(pattern)];
    const [first] = found;
    if (!first) return;
    const phrases = [...new Set(found.map(([phrase]) => phrase.toLowerCase().replace(/\s+/g, ' ')))].sort();
    const review = `Say where it holds, or set 'status: ${settings.review_status}'.`;
    report({
      start: bodyStart + first.index,
      end: bodyStart + first.index + first[0].length,
      message: `this ${byAgent ? 'agent-written ' : ''}active note has rule-shaped language (${phrases.join(', ')})`,
      help: byAgent ? review : `${review} A runbook belongs under rule_exempt_types or rule_exempt_paths.`,
    });
  },
});
