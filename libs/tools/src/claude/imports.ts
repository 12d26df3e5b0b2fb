import { extensionOf, type ImportDialect } from '@agentlint/harness/imports/dialects';
import { mentionsInProse } from '@agentlint/harness/imports/mentions';
import { words } from '@agentlint/harness/shape';

// Claude Code 2.1.112 takes a long list of text types. Listing what it refuses keeps a rare text type from being called wrong.
const NOT_TEXT = new Set(
  words(`mdc pdf png jpg jpeg gif webp bmp ico tif tiff heic avif doc docx xls xlsx ppt pptx odt zip gz tgz tar
  mp3 mp4 mov wav woff woff2 ttf wasm exe sqlite`),
);

export const IMPORTS: ImportDialect = {
  kind: 'claude-md',
  hops: 4,
  mentionsIn: mentionsInProse,
  lintedItself: /(?:^|\/)(?:CLAUDE(?:\.local)?|AGENTS)\.md$|(?:^|\/)\.claude\/rules\/.*\.md$/,
  loadsType: (path) => !NOT_TEXT.has(extensionOf(path)),
  sharedName: 'AGENTS.md',
  resolvesLinks: true,
};
