import type { HarnessRule } from '@agentlint/harness';
import blanket from './blanket';
import malformedRule from './malformed-rule';
import neverConsulted from './never-consulted';
import overriddenRule from './overridden-rule';
import unknownServer from './unknown-server';
import unknownTool from './unknown-tool';

export const PERMISSION_RULES: readonly HarnessRule[] = [
  blanket,
  malformedRule,
  neverConsulted,
  overriddenRule,
  unknownServer,
  unknownTool,
];
