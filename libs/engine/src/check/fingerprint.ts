import { digestOf } from '../digest';
import type { Problem, RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import { maskedTextOf, secretsOf } from './masking';

const FINGERPRINT_LENGTH = 16;
const LONGEST_MARK = 200;
/** A shorter secret could be guessed from a digest of it. */
const UNGUESSABLE_LENGTH = 20;
const QUOTED_NAME = /(?<!\w)'[^']{1,200}'(?!\w)/g;

/**
 * By the text that a finding marks and the names that its masked message quotes: neither moving lines nor a release
 * that rewords the message changes it, and two missing fields that are marked in one place still differ.
 */
export function fingerprintOf(rule: RuleInfo, file: SourceFile, problem: Problem, message: string): string {
  const names = (message.match(QUOTED_NAME) ?? []).sort();
  const parts = [rule.id, problem.wholeFile ? '' : markOf(file, problem), ...names];
  return digestOf(parts.join('\0')).slice(0, FINGERPRINT_LENGTH);
}

function markOf(file: SourceFile, { start, end }: Problem): string {
  // Masked, a new token would pass for the accepted one.
  const secret = end > start ? file.derive(unguessableSecrets).get(start) : undefined;
  if (secret !== undefined) return secret;
  const marked = file.derive(maskedTextOf).slice(start, Math.min(end, start + LONGEST_MARK));
  const [firstLine = ''] = marked.trimStart().split(/[\r\n]/, 1);
  return firstLine.trim();
}

/** By offset, and without the line ends and indentation of a private key. */
function unguessableSecrets(file: SourceFile): ReadonlyMap<number, string> {
  const long = file.derive(secretsOf).filter(({ start, end }) => end - start >= UNGUESSABLE_LENGTH);
  return new Map(long.map(({ start, end }) => [start, file.text.slice(start, end).replace(/\s+/g, '')]));
}
