import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ProvidedContext } from 'vitest';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    tarball: string;
  }
}

/** Packs once for all end-to-end tests, which get the path from `inject('tarball')`. Two packs at once would share dist/. */
export default function pack(project: TestProject): () => void {
  const folder = fs.mkdtempSync(join(tmpdir(), 'agentlint-pack-'));
  execFileSync('npm', ['pack', '--pack-destination', folder], { stdio: 'pipe' });
  const tarball: ProvidedContext['tarball'] = join(folder, ...fs.readdirSync(folder));
  project.provide('tarball', tarball);
  return () => fs.rmSync(folder, { recursive: true, force: true });
}
