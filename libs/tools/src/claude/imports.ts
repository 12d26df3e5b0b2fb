import type { SourceFile } from '@agentlint/engine';
import { current, versionOf } from '@agentlint/harness';
import { extensionOf, type ImportDialect } from '@agentlint/harness/imports/dialects';
import { mentionsInProse, trimmed, type Mention } from '@agentlint/harness/imports/mentions';
import { words } from '@agentlint/harness/shape';
import { CHECKS_IMPORTED_TYPE, DROPS_FRAGMENT, DROPS_PUNCTUATION } from './memory-versions';

/** It imports these and files without an extension, and no other text: not .mdx, .jsonc or .prisma. */
const TEXT_TYPES = new Set(
  words(`adoc asciidoc astro bash bat c cc cfg cjs clj cljc cljs cmake cmd conf config cpp cs css csv cts cxx dart diff
  edn ejs elm env erb erl ex exs f f90 f95 fish for go gql gradle graphql h hbs hpp hrl hs htm html hxx ini jade java js
  json jsx kt kts latex less lhs lock log lua make makefile md mjs ml mli mts org patch php pl pm properties proto ps1
  pug py pyi pyw r rake rb rs rst sass sbt scala scss sh sql svelte swift tex text toml ts tsx txt vue xml yaml yml zsh`),
);

export const IMPORTS: ImportDialect = {
  kind: 'claude-md',
  hops: 4,
  mentionsIn,
  lintedItself: /(?:^|\/)(?:CLAUDE(?:\.local)?|AGENTS)\.md$|(?:^|\/)\.claude\/rules\/.*\.md$/,
  loadsType(path, from) {
    const extension = extensionOf(path);
    return extension === '' || TEXT_TYPES.has(extension) || !current(CHECKS_IMPORTED_TYPE, versionOf(from, 'claude'));
  },
  sharedName: 'AGENTS.md',
  resolvesLinks: true,
  escapesSpaces: true,
};

function mentionsIn(file: SourceFile): readonly Mention[] {
  const version = versionOf(file, 'claude');
  const mentions = file.derive(mentionsInProse);
  if (current(DROPS_PUNCTUATION, version)) return mentions.map((one) => trimmed(one, '.,;:!?)]}'));
  if (current(DROPS_FRAGMENT, version)) return mentions;
  return mentions.map((one) => ({ ...one, written: file.text.slice(one.start + 1, one.end).replaceAll('\\ ', ' ') }));
}
