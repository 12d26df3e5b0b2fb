import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import {
  digestOf,
  FileSystem,
  leavesWorkspace,
  type HashedLoads,
  type NamedByModule,
  type Observed,
  type Workspace,
} from '@agentlint/api';
import { CODE_FOLDER, LOCKFILES, PACKAGE_FOLDER } from '../installation';
import { Kept } from './kept';
import { manifestAround, manifestsUpToNearest, placesOf, withDependencies } from './packages';

const PROBE_TIMEOUT_MS = 30_000;
const EXECUTABLE = '+x';

interface Loads {
  readonly files: readonly string[];
  /** The state of each of those. */
  readonly digests: readonly string[];
  readonly usesPackages: boolean;
}

/** Finds what each module with custom rules really loads, by loading it in another process, and records that. */
export class RuleLoads {
  readonly byModule: Record<string, HashedLoads> = {};
  private readonly disk: FileSystem;
  private readonly traced = new Map<string, Loads>();

  constructor(
    private readonly root: string,
    private readonly observed: Observed,
  ) {
    this.disk = new FileSystem(root);
  }

  readonly trace = (named: NamedByModule, workspace: Workspace): void => {
    const { files, digests, usesPackages } = this.loadsOf(named);
    // A package's code can change under one version number: from git, from a tarball, or by patch-package.
    if (usesPackages) workspace.allMatches('', [...LOCKFILES, 'patches/**/*']);
    const unseen = files.flatMap((file, index) => {
      const path = this.disk.fromAbsolute(file);
      const status = leavesWorkspace(path) ? 'unjudged' : workspace.status(path);
      if (status === 'folder') workspace.allMatches(path, ['*']);
      // Where such a file lies may differ from one machine to the next, so only its content counts.
      const isShown = status === 'missing' || (status === 'file' && !digests[index]?.endsWith(EXECUTABLE));
      return isShown ? [] : [digests[index]];
    });
    if (unseen.length > 0) workspace.dependOnValue(`loads:${digestOf(unseen.sort().join())}`, () => true);
  };

  /** Installing the package changes what the name stands for. */
  readonly tracePackage = (specifier: string, from: string): void => {
    const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
    for (const manifest of placesOf(name, this.disk.absolute(from))) this.observed.files.add(manifest);
  };

  private loadsOf(named: NamedByModule): Loads {
    const [module = ''] = named.files;
    const known = this.traced.get(module);
    if (known) return known;
    const used = this.usedBy(this.disk.absolute(module));
    // A package may load more of itself, or of those that it depends on, while a rule runs.
    const reached = [...used, ...named.files.map((file) => join(this.root, file))].flatMap(manifestAround);
    const installed = withDependencies(reached.filter((manifest) => /[\\/]node_modules[\\/]/.test(manifest)));
    const files = [...new Set([...used, ...reached, ...installed])].filter(isForeign);
    this.observe(files, this.observed);
    const packages = [CODE_FOLDER, ...installed.map((manifest) => join(manifest, '..'))];
    this.byModule[module] = { files: [...files, OWN_MANIFEST], packages };
    const loads = { files, digests: files.map(stateOf), usesPackages: installed.length > 0 };
    this.traced.set(module, loads);
    return loads;
  }

  /** With the files that decide what Node makes of these. */
  private observe(files: readonly string[], observed: Observed): void {
    const deciding = [...files.flatMap(manifestAround), ...files.flatMap(manifestsUpToNearest)];
    for (const file of [...files, ...deciding, ...LOCKFILES.map((name) => join(this.root, name))])
      observed.files.add(file);
  }

  private usedBy(module: string): readonly string[] {
    const kept = new Kept<readonly string[]>(this.root, {
      name: `loads-${digestOf(module).slice(0, 12)}`,
      key: module,
    });
    if (kept.value) return kept.value;
    const { observed, keep } = kept.renew();
    const { status, signal, output } = spawnSync(process.execPath, [join(CODE_FOLDER, 'load-probe'), module], {
      cwd: this.root,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
      timeout: PROBE_TIMEOUT_MS,
      killSignal: 'SIGKILL',
      maxBuffer: Infinity,
      windowsHide: true,
    });
    const used = [...new Set([module, ...(JSON.parse(output?.[3] || '[]') as string[])])].filter(isForeign).sort();
    this.observe(used, observed);
    // A failure may end with the next install, but one that hangs must not hold up every Nx command.
    if (status === 0 || signal) keep(used);
    return used;
  }
}

const OWN_MANIFEST = join(PACKAGE_FOLDER, 'package.json');

/** agentlint's own code is in every hash already. */
function isForeign(path: string): boolean {
  return !path.startsWith(join(CODE_FOLDER, '/'));
}

/** A digest of a file's bytes and run bit, or of a folder's names. */
function stateOf(path: string): string {
  try {
    const stats = fs.statSync(path);
    if (stats.isDirectory()) return digestOf(fs.readdirSync(path).sort().join('/'));
    return stats.isFile() ? digestOf(fs.readFileSync(path)) + (stats.mode & 0o100 ? EXECUTABLE : '') : 'special';
  } catch {
    return 'absent';
  }
}
