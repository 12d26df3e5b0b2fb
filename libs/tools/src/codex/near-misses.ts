import { intendedExists } from '@agentlint/harness/layout/excuses';
import { extension, fileName, type NearMiss } from '@agentlint/harness/layout/near-misses';

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misplaced-config', slip: 'place', patterns: ['.codex/{mcp,.mcp,settings}.json'], help: 'Put its content in .codex/config.toml, as TOML.', move: fileName('config.toml'), unless: [intendedExists] },
  { kind: 'misplaced-config', slip: 'extension', patterns: ['.codex/config.{json,yaml,yml}'], help: 'Write the settings as TOML, in .codex/config.toml.', move: extension('.toml'), unless: [intendedExists] },
];
