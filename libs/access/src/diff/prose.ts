import { childOf, foldersUp, nameOf, parentOf, relativePath, type SourceFile } from '@agentlint/engine';
import { kindOf, type FileRole } from '@agentlint/harness';
import { stemOf } from '@agentlint/harness/markdown/header';
import type { SettingEffects } from '@agentlint/harness/model/effects';
import type { Review } from './review';
import { cite, citeSome, differingKeys, valuesOf, without, type Finding } from './rows';
import { differs } from './touched';

const KINDS: Partial<Record<FileRole, Finding['kind']>> = { skill: 'skill', agent: 'agent', command: 'command' };

/** The words of a text, without what a formatter may change: wrapping, bullets, emphasis marks and table rules. */
function wordsOf(text: string): string {
  return text
    .replace(/^[ \t]*(?:[-*+]|\d+[.)])[ \t]/gm, '- ')
    .replace(/^[ \t|:-]*-{3,}[ \t|:-]*\r?$/gm, '---')
    .replace(/(?<![\w*/.])(\*{1,2}|_{1,2})(?=[\p{L}\d])([^*_/`\n]{1,200})\1(?![\w*/])/gu, '$2')
    .replace(/\s+/g, ' ')
    .replace(/ ?\| ?/g, '|')
    .trim();
}

export const saysTheSame = (a: string, b: string): boolean => wordsOf(a) === wordsOf(b);

/** Where two texts first differ, and by how many lines. */
export function lineChanges(old: string, now: string): { line: number; size: string } {
  const [before = [], after = []] = [old, now].map((text) => text.split('\n').map((line) => line.trim()));
  const [added, removed] = [without(after, before), without(before, after)].map((all) => all.filter(Boolean).length);
  const first = after.findIndex((line, at) => line !== before[at]);
  const parts = [added && `+${added}`, removed && `-${removed}`].filter(Boolean);
  const size =
    parts.length > 0 ? ` (${parts.join(' ')} ${Math.max(added ?? 0, removed ?? 0) > 1 ? 'lines' : 'line'})` : '';
  return { line: first < 0 ? after.length : first + 1, size };
}

function bodyOf(file: SourceFile): string {
  if (file.syntax === 'markdown') return file.data ? file.text.slice(file.frontmatter.bodyStart) : file.text;
  return file.data ? '' : file.text;
}

/** `settings` has the keys of the header that get rows of their own. */
export function compareProse(
  old: SourceFile | undefined,
  now: SourceFile | undefined,
  settings: SettingEffects,
): Finding[] {
  const file = now ?? old;
  if (!file) return [];
  const { role } = kindOf(file);
  const kind = KINDS[role] ?? 'instructions';
  const name = role === 'skill' ? nameOf(file.folder) : stemOf(file).replace(/\.(?:agent|prompt)$/, '');
  const what = kind === 'instructions' ? 'instructions' : `the ${kind} ${cite(name)}`;
  const { line, size } = lineChanges(old?.text ?? '', now?.text ?? '');
  if (!old || !now) return [{ effect: 'changed', kind, summary: `${now ? 'adds' : 'removes'} ${what}${size}` }];
  const isSameBody = saysTheSame(bodyOf(old), bodyOf(now));
  const keys = differingKeys(valuesOf(old.data), valuesOf(now.data)).filter(
    (key) => !Object.hasOwn(settings, key) || settings[key] === 'none',
  );
  if (isSameBody && keys.length === 0) return [];
  const summary = isSameBody ? `changes ${citeSome(keys)} of ${what}` : `changes ${what}${size}`;
  return [{ effect: 'changed', kind, line, summary }];
}

/** One row for the scripts and references that lie beside a skill, unless the whole skill comes or goes. */
export function compareSupportFiles(review: Review): void {
  const { base, head } = review;
  const bySkill = new Map<string, string[]>();
  for (const path of review.touched) {
    const skill = foldersUp(parentOf(path))
      .slice(0, -1)
      .map((folder) => childOf(folder, 'SKILL.md'))
      .find((one) => head.entry(one));
    if (skill === undefined || !base.entry(skill) || review.placeOf(path) || !differs(path, base, head)) continue;
    bySkill.set(skill, [...(bySkill.get(skill) ?? []), relativePath(parentOf(skill), path)]);
  }
  for (const [skill, files] of bySkill) {
    const summary = `changes ${citeSome(files)} in the skill ${cite(nameOf(parentOf(skill)))}`;
    review.report(skill, [{ effect: 'changed', kind: 'skill', summary }]);
  }
}
