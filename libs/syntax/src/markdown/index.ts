export { parseMarkdown } from './blocks';
export { exceedsMarkdownNesting } from './nesting';
export type * from './types';
