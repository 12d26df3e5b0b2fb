import { findSecrets, maskRanges, SecretParts, textOf, type Secret } from '@agentlint/syntax';
import { digestOf } from '../digest';
import type { Problem, RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import { secretsOf } from './masking';

const FINGERPRINT_LENGTH = 16;
const LONGEST_MARK = 200;
/** A shorter secret could be guessed from a digest of it. */
const UNGUESSABLE_LENGTH = 20;
const QUOTED_NAME = /(?<!\w)'[^']{1,200}'(?!\w)/g;

/**
 * By the text that a finding marks and the names that its message quotes: neither moving lines nor a release that
 * rewords the message changes it, and two missing fields that are marked in one place still differ.
 *
 * Baselines store it, so it masks in a way of its own that must not change: the file's own secrets, and not the suspected.
 */
export function fingerprintOf(rule: RuleInfo, file: SourceFile, problem: Problem): string {
  const message = maskRanges(problem.message, file.derive(partsOfSecrets).rangesIn(problem.message));
  const names = (maskRanges(message, findSecrets(message)).match(QUOTED_NAME) ?? []).sort();
  const parts = [rule.id, problem.wholeFile ? '' : markOf(file, problem), ...names];
  return digestOf(parts.join('\0')).slice(0, FINGERPRINT_LENGTH);
}

function markOf(file: SourceFile, { start, end }: Problem): string {
  const secret = end > start ? file.derive(secretsByStart).get(start) : undefined;
  // Masked, a new token would pass for the accepted one. A private key counts without its line ends and indentation.
  if (secret && secret.end - start >= UNGUESSABLE_LENGTH) return textOf(file.text, secret).replace(/\s+/g, '');
  const marked = file.derive(maskedTextOf).slice(start, Math.min(end, start + LONGEST_MARK));
  const [firstLine = ''] = marked.trimStart().split(/[\r\n]/, 1);
  return firstLine.trim();
}

function secretsByStart(file: SourceFile): ReadonlyMap<number, Secret> {
  return new Map(file.derive(secretsOf).map((secret) => [secret.start, secret]));
}

function maskedTextOf(file: SourceFile): string {
  return maskRanges(file.text, file.derive(secretsOf));
}

function partsOfSecrets(file: SourceFile): SecretParts {
  return new SecretParts(file.derive(secretsOf).map((secret) => textOf(file.text, secret)));
}
