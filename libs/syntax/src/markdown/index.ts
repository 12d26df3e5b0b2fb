export { parseMarkdown } from './blocks';
export { markdownIt as loadMarkdownParser } from './library';
export { percentDecoded } from './destination';
export { exceedsMarkdownNesting } from './nesting';
export { limitMarkdownSize } from './size';
export type * from './types';
