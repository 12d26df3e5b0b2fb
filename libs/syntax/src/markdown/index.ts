export { parseMarkdown } from './blocks';
export { percentDecoded } from './destination';
export { exceedsMarkdownNesting } from './nesting';
export type * from './types';
