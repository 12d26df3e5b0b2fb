import { findSecrets, maskSecrets, type Secret } from '@agentlint/syntax';
import type { SourceFile } from '../source-file';

/** A message may quote any part of a secret; this many characters in a row give one away. */
const TELLING_LENGTH = 8;

/** Pass to `file.derive`, which finds them once for the engine and the rules. */
export function secretsOf(file: SourceFile): readonly Secret[] {
  return findSecrets(file.text);
}

/** Hides the file's secrets, which may be known only by the key beside them, and any other by its shape. */
export function maskMessage(message: string, file: SourceFile): string {
  const pieces = file.derive(piecesOfSecrets);
  let masked = message;
  for (let at = 0; pieces.size > 0 && at + TELLING_LENGTH <= message.length; at++) {
    if (pieces.has(message.slice(at, at + TELLING_LENGTH))) {
      masked = masked.slice(0, at) + '*'.repeat(TELLING_LENGTH) + masked.slice(at + TELLING_LENGTH);
    }
  }
  for (const secret of file.derive(shortSecrets)) masked = masked.replaceAll(secret, '*'.repeat(secret.length));
  return maskSecrets(masked);
}

export function maskedTextOf(file: SourceFile): string {
  return maskSecrets(file.text, [...file.derive(secretsOf)]);
}

function piecesOfSecrets(file: SourceFile): ReadonlySet<string> {
  const pieces = new Set<string>();
  for (const { start, end } of file.derive(secretsOf)) {
    for (let at = start; at + TELLING_LENGTH <= end; at++) pieces.add(file.text.slice(at, at + TELLING_LENGTH));
  }
  return pieces;
}

function shortSecrets(file: SourceFile): ReadonlySet<string> {
  const short = file.derive(secretsOf).filter(({ start, end }) => end - start < TELLING_LENGTH);
  return new Set(short.map(({ start, end }) => file.text.slice(start, end)));
}
