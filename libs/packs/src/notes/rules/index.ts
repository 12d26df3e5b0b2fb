import type { Rule } from '@agentlint/engine';
import ambiguousLink from './ambiguous-link';
import awaitingReview from './awaiting-review';
import brokenLink from './broken-link';
import conflictMarkers from './conflict-markers';
import fieldValue from './field-value';
import frontmatter from './frontmatter';
import missingHeading from './missing-heading';
import orphan from './orphan';
import provenanceCount from './provenance-count';
import provenanceMissing from './provenance-missing';
import requiredWhen from './required-when';
import reviewQueue from './review-queue';
import ruleLanguage from './rule-language';
import stale from './stale';
import uncommitted from './uncommitted';

export const NOTES_RULES: readonly Rule[] = [
  ambiguousLink,
  awaitingReview,
  brokenLink,
  conflictMarkers,
  fieldValue,
  frontmatter,
  missingHeading,
  orphan,
  provenanceCount,
  provenanceMissing,
  requiredWhen,
  reviewQueue,
  ruleLanguage,
  stale,
  uncommitted,
];
