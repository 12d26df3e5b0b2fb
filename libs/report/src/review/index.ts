import { formatJson } from '../escape';
import { reviewAsMarkdown } from './markdown';
import { reviewAsAnnotations, reviewAsText } from './text';
import type { Reviewed, ReviewOptions } from './types';

const FORMATS = { text: reviewAsText, markdown: reviewAsMarkdown, json: formatJson, github: reviewAsAnnotations };

export type ReviewFormat = keyof typeof FORMATS;
export const REVIEW_FORMATS = Object.keys(FORMATS) as ReviewFormat[];

/** Shows what `diff` found. */
export function formatReview(report: Reviewed, format: ReviewFormat, options: ReviewOptions): string {
  return FORMATS[format](report, options);
}
