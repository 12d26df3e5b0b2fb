import type { Parsed } from '../tree';
import { duplicateKeyIn, parseYaml } from '../yaml';
import { indentContinuations } from './continuations';
import { parseEdited } from './repair';

/** A whole YAML file as libyaml reads it: the further lines of a quoted or bracketed value need no indentation. */
export function parseLaxYaml(text: string): Parsed {
  const asWritten = parseYaml(text);
  const whole = { start: 0, end: text.length };
  const indents = asWritten.problem ? indentContinuations(text, whole, true) : [];
  const data = indents.length > 0 ? parseEdited(text, whole, indents).data : undefined;
  return data && !duplicateKeyIn(data) ? { data } : asWritten;
}
