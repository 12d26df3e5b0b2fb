import type { Scope } from '@agentlint/engine';
import { projectScope } from './layout/project-scope';
import { pluginScope } from './plugins/scope';

export const HARNESS_SCOPES: readonly Scope[] = [pluginScope, projectScope];

export { HARNESS_KINDS, kindsWhere } from './kinds';
export { PLATFORM_IDS, toolName, usesPlatform, type Platform } from './platforms';
export { jsonAt, projectAround } from './projects';
