import { lazy, maskSecrets, secretValuesOf } from '@agentlint/syntax';

const diff = lazy(() => require('diff') as typeof import('diff'));

export interface TextChange {
  readonly path: string;
  /** Undefined for a new file. */
  readonly before: string | undefined;
  readonly after: string;
  readonly executable?: boolean;
  readonly saveAsUtf8?: boolean;
}

/** A unified diff in git's form, with secrets masked. */
export function unifiedDiff({ path, before, after, executable, saveAsUtf8 }: TextChange): string {
  const mode = executable ? 'old mode 100644\nnew mode 100755\n' : '';
  const encoding = saveAsUtf8 ? 'new encoding UTF-8, without a byte order mark\n' : '';
  const header = `diff --git a/${path} b/${path}\n${mode}${encoding}`;
  if (before === after) return header;
  // A secret that is known by the key beside it stays masked on the side where that key has changed.
  const secrets = [before ?? '', after].flatMap(secretValuesOf);
  const mask = (text: string): string => maskSecrets(text, secrets);
  const from = before === undefined ? '/dev/null' : `a/${path}`;
  const options = { context: 3, headerOptions: diff().FILE_HEADERS_ONLY };
  return (
    header +
    diff().createTwoFilesPatch(from, `b/${path}`, mask(before ?? ''), mask(after), undefined, undefined, options)
  );
}
