import type { HarnessRule } from '@agentlint/harness';
import neverApplied from './never-applied';
import steeringNotLoaded from './steering-not-loaded';
import topLevelGlob from './top-level-glob';

export const SCOPED_RULES: readonly HarnessRule[] = [neverApplied, steeringNotLoaded, topLevelGlob];
