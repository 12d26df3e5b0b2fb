import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';
import { mayHaveServers } from '@agentlint/harness/mcp/view';
import argumentsInCommand from './arguments-in-command';
import duplicateServer from './duplicate-server';
import ignoredField from './ignored-field';
import invalidName from './invalid-name';
import invalidUrl from './invalid-url';
import missingWrapper from './missing-wrapper';
import noTransport from './no-transport';
import plainHttp from './plain-http';
import relativeCommand from './relative-command';
import serversInSettings from './servers-in-settings';
import timeoutUnit from './timeout-unit';
import unexpandedVariable from './unexpanded-variable';
import unknownField from './unknown-field';
import unknownType from './unknown-type';
import unresolvedOpReference from './unresolved-op-reference';
import unrestrictedFetch from './unrestricted-fetch';
import wrongType from './wrong-type';

export const MCP_RULES: readonly HarnessRule[] = onlyWhere(mayHaveServers, [
  argumentsInCommand,
  duplicateServer,
  ignoredField,
  invalidName,
  invalidUrl,
  missingWrapper,
  noTransport,
  plainHttp,
  relativeCommand,
  serversInSettings,
  timeoutUnit,
  unexpandedVariable,
  unknownField,
  unknownType,
  unresolvedOpReference,
  unrestrictedFetch,
  wrongType,
]);
