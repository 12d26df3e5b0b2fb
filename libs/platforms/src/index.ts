import type { FileKind, Scope } from '@agentlint/engine';
import { HARNESS_KINDS } from './kinds';
import { projectScope } from './layout/project-scope';
import type { Pack } from './pack';
import { DOCS_PACK } from './packs/docs';
import { HEADERS_PACK } from './packs/headers';
import { NOTES_PACK } from './packs/notes';
import { PYTHON_PACK } from './packs/python';
import { pluginScope } from './plugins/scope';

export const PACKS: readonly Pack[] = [DOCS_PACK, NOTES_PACK, HEADERS_PACK, PYTHON_PACK];

export const KINDS: readonly FileKind[] = [...HARNESS_KINDS, ...PACKS.flatMap((pack) => pack.kinds)];
export const SCOPES: readonly Scope[] = [pluginScope, projectScope, ...PACKS.flatMap((pack) => pack.scope ?? [])];

export { HARNESS_KINDS, kindsWhere } from './kinds';
export { PLATFORM_IDS, toolName, usesPlatform, type Platform } from './platforms';
export { jsonAt, projectAround } from './projects';
