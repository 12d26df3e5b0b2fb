import type { ExampleTree } from '@agentlint/api';
import { parse } from 'jsonc-parser';
import type { ToolName } from './observation';

const PI_PATH_LISTS = ['prompts', 'skills', 'extensions', 'themes', 'packages'];

type Settings = Readonly<Record<string, unknown>> & { readonly pi?: Readonly<Record<string, unknown>> };

/** Pi takes each character of such a string for a path, and so walks the whole disk from `/`. */
export function refuseUnsafe(tool: ToolName, { files }: ExampleTree): void {
  for (const [path, content] of Object.entries(files)) {
    if (tool !== 'pi' && !path.split('/').includes('.pi')) continue;
    const settings = (typeof content === 'string' ? parse(content) : content) as Settings | undefined;
    const key = PI_PATH_LISTS.find((name) => typeof (settings?.[name] ?? settings?.pi?.[name]) === 'string');
    if (key) throw new Error(`${path} sets Pi's '${key}' to a string, which can make Pi walk the whole disk.`);
  }
}
