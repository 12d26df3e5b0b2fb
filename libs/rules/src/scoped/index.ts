import type { Rule } from '@agentlint/engine';
import neverApplied from './never-applied';
import steeringNotLoaded from './steering-not-loaded';
import topLevelGlob from './top-level-glob';

export const SCOPED_RULES: readonly Rule[] = [neverApplied, steeringNotLoaded, topLevelGlob];
