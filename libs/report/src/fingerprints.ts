import { digestOf, type Finding } from '@agentlint/engine';

/**
 * Gives each finding, taken in order, an identity that survives moved lines. Repeats of one mistake are numbered,
 * since GitLab and GitHub keep only one finding for each identity.
 */
export function fingerprinter(): (finding: Finding) => string {
  const seen = new Map<string, number>();
  return ({ file, rule, fingerprint }) => {
    const key = [file, rule, fingerprint].join('\0');
    const repeat = seen.get(key) ?? 0;
    seen.set(key, repeat + 1);
    return digestOf(`${key}\0${repeat}`);
  };
}
