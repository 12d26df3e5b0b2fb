export { parseMarkdown } from './blocks';
export { percentDecoded } from './destination';
export { exceedsMarkdownNesting } from './nesting';
export { limitMarkdownSize } from './size';
export type * from './types';
