import { lazy } from '../lazy';
import { MAX_NESTING } from '../limits';

export const markdownIt = lazy(() => {
  const MarkdownIt = require('markdown-it') as typeof import('markdown-it').default;
  // A list and its item count as a level each.
  const parser = new MarkdownIt({ html: true, maxNesting: 2 * MAX_NESTING + 1 });
  // Nothing is rendered, so no link needs encoding or refusing.
  parser.normalizeLink = (url) => url;
  parser.validateLink = () => true;
  return parser;
});
