export { LISTED_FACETS } from './lists';
export { formatContextPage } from './page';
export { formatContextTree } from './tree';
export type * from './types';
