import { replaceValue, type Problem, type SourceFile } from '@agentlint/engine';
import { didYouMean, quote, rangeOf } from '@agentlint/syntax';
import type { FieldText } from './fields';

/** Can stand in YAML or in a header line as it is, in quotes or without. */
const PLAIN = /^\p{L}[\p{L}\p{N} _-]*$/u;

/** The finding for a field whose value is not among those that a pack's config allows. */
export function outsideVocabulary(
  file: SourceFile,
  name: string,
  found: FieldText,
  allowed: readonly string[],
): Problem {
  const plain = allowed.filter((value) => PLAIN.test(value));
  return {
    ...rangeOf(found),
    message: `${name} is ${quote(found.value)}, which is not one of ${allowed.join(', ')}`,
    help: didYouMean(found.value, allowed) ?? 'Use one of those, or add this value to the config.',
    fix: replaceValue(file, { type: 'string', ...found }, plain),
  };
}
