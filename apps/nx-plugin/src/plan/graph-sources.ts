import { childOf, nameOf, type FolderGlob, type Observed, type TaskQuestion } from '@agentlint/api';
import { documentAt } from './documents';
import type { Parts } from './parts';
import { MANIFESTS, type Layout } from './types';

interface Manifest {
  readonly name: unknown;
  readonly targets: Readonly<Record<string, { readonly executor?: string; readonly command?: string } | null>>;
  readonly scripts: object;
  readonly nx: Partial<Manifest> & { readonly includedScripts?: unknown };
}

interface Declared {
  readonly folder: string;
  readonly names: readonly unknown[];
  /** Those that its own manifests define in full, so that no other file can take them away. */
  readonly targets: readonly string[];
}

const EVERY_MANIFEST: readonly FolderGlob[] = MANIFESTS.map((name) => ({ folder: '', pattern: `**/${name}` }));

/**
 * The files from which Nx works out the answer to a question about its graph. The answer itself is hashed; these let
 * `affected` see that it may have changed.
 */
export class GraphSources {
  private projects: readonly Declared[] | undefined;
  private readonly byName = new Map<unknown, Declared>();

  constructor(
    private readonly root: string,
    private readonly layout: Layout,
    private readonly observed: Observed,
    private readonly parts: Parts,
  ) {}

  of({ project: name, target, configuration }: TaskQuestion): readonly FolderGlob[] {
    const projects = (this.projects ??= this.read());
    const whole = configuration === undefined ? target : `${target}:${configuration}`;
    const declares = ({ targets }: Declared): boolean => whole === undefined || targets.includes(whole);
    const project = name === undefined ? projects.find(declares) : this.byName.get(name);
    if (!project) return EVERY_MANIFEST;
    // A plugin infers targets from the files at a project's top.
    return (declares(project) ? MANIFESTS : ['*']).map((pattern) => ({ folder: project.folder, pattern }));
  }

  private read(): Declared[] {
    const { roots, hasRootProject } = this.layout;
    const projects = [...(hasRootProject ? [''] : []), ...roots].map((folder) => this.declaredIn(folder));
    for (const project of projects) {
      const name = project.names.find((one) => typeof one === 'string') ?? nameOf(project.folder);
      this.byName.set(name, project);
      const unscoped = name.replace(/^@[^/]+\//, '');
      if (!this.byName.has(unscoped)) this.byName.set(unscoped, project);
    }
    return projects;
  }

  private declaredIn(folder: string): Declared {
    const name = `manifests ${folder}`;
    const known = this.parts.reuse<Declared>(name, '')?.value;
    if (known) return known;
    const value = this.readManifests(folder);
    const paths = MANIFESTS.map((manifest) => childOf(folder, manifest));
    this.parts.add(name, { key: '', consulted: [{ paths, searches: [] }], value });
    return value;
  }

  private readManifests(folder: string): Declared {
    const [project, npm] = MANIFESTS.map((name) =>
      documentAt<Manifest>(this.root, childOf(folder, name), this.observed),
    );
    const written = Object.entries({ ...npm?.nx?.targets, ...project?.targets });
    const targets = written.filter(([, target]) => target?.executor ?? target?.command).map(([name]) => name);
    const scripts = npm?.nx?.includedScripts ? [] : Object.keys(npm?.scripts ?? {});
    return { folder, names: [project?.name, npm?.nx?.name, npm?.name], targets: [...targets, ...scripts] };
  }
}
