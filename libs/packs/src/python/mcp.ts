import { nameOf } from '@agentlint/engine';
import type { PythonFunction, PythonModule } from '@agentlint/syntax';
import { isTest, topLevelOf, type PythonPackage } from './package';

const SERVER_FILE = 'mcp_server.py';
/** Names that a file of another sort may have too. */
const POSSIBLE_SERVER_FILES = ['mcp.py', 'server.py'];
const TOOL_FILES = [SERVER_FILE, 'mcp_proxy.py', ...POSSIBLE_SERVER_FILES];
const SDK_MODULES = ['mcp', 'fastmcp'];

export function toolsIn(file: string, { functions }: PythonModule): PythonFunction[] {
  return TOOL_FILES.includes(nameOf(file)) && !isTest(file)
    ? functions.filter(({ decorators }) => decorators.includes('tool'))
    : [];
}

export function serverFileOf(whole: PythonPackage): string | undefined {
  const importsSdk = (file: string): boolean | undefined =>
    whole
      .moduleOf(file)
      ?.imports.some((one) => whole.isThirdParty(one) && SDK_MODULES.includes(topLevelOf(one.module)));
  return [...whole.files].find(
    (file) =>
      !isTest(file) &&
      (nameOf(file) === SERVER_FILE || (POSSIBLE_SERVER_FILES.includes(nameOf(file)) && importsSdk(file))),
  );
}
