export {
  byVersion,
  consequenceIn,
  current,
  describe,
  fact,
  outcomeOf,
  type Consequence,
  type Fact,
  type Fault,
  type Faults,
  type Outcome,
} from './fact';
export { usesTool } from './in-use';
export { harnessOf } from './model/harness';
export type { Facet, Harness } from './model/types';
export { jsonAt, projectAround } from './projects';
export { kindsReadBy, otherReadersOf } from './readers';
export { defineRule, kindsWhere, kindsWith, withKinds, type HarnessRule, type KindSelector } from './rule';
export type { FileRole, KindId, KindsByTool, Tool, ToolFile, ToolId } from './tool';
export { isHarnessKind, kindOf, Toolbox, toolboxOf, toolNameOf, type CommonFiles, type HarnessKind } from './toolbox';
export { compareVersions, pinnedVersions, versionOf } from './versions';
