import fs from 'node:fs';
import { join } from 'node:path';
import { parseJson, parseYaml, toValue, type Observed } from '@agentlint/api';

/** The data of one of the workspace's JSON or YAML files, read leniently. Its faults are Nx's to report. */
export function documentAt<T extends object>(root: string, path: string, observed?: Observed): Partial<T> {
  observed?.files.add(path);
  try {
    const text = fs.readFileSync(join(root, path), 'utf8').replace(/^\uFEFF/, '');
    const { data } = path.endsWith('.yaml') ? parseYaml(text) : parseJson(text, 'jsonc');
    return data?.type === 'map' ? (toValue(data) as Partial<T>) : {};
  } catch {
    return {};
  }
}
