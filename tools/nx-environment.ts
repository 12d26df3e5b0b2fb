import { join } from 'node:path';

/**
 * The environment for Nx in a scratch workspace: no daemon, no cloud, nothing of an outer Nx or npm run, and a cache of
 * its own, since by default all clones share one in the home folder.
 */
export function nxEnvironment(workspace: string): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NX_|CI$|GITHUB_ACTIONS$|INIT_CWD$)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    NX_DAEMON: 'false',
    NX_TUI: 'false',
    NX_NO_CLOUD: 'true',
    NX_CACHE_DIRECTORY: join(workspace, '.nx/cache'),
    NX_WORKSPACE_DATA_DIRECTORY: join(workspace, '.nx/workspace-data'),
  };
}
