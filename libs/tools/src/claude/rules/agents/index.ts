import type { HarnessRule } from '@agentlint/harness';
import missingAgent from './missing-agent';
import missingSkill from './missing-skill';
import noTools from './no-tools';
import toolSpecifier from './tool-specifier';

export const AGENT_RULES: readonly HarnessRule[] = [missingAgent, missingSkill, noTools, toolSpecifier];
