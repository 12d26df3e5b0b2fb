import { format, resolveConfig } from 'prettier';
import { builtInRules } from '@agentlint/api';
import { maskSecrets } from '@agentlint/syntax';
import { configSchema } from '../../libs/api/src/config/schema';
import { evidenceFor, evidenceModule } from './evidence';
import { rulePages } from './rule-pages';
import { idTypes, toolsPage } from './tools-page';

export const RULES_FOLDER = 'docs/rules';

/** Every committed file that is made from the rules and the tools, by its path from the repository's root. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const evidence = await evidenceFor(builtInRules());
  const drafts: [string, string][] = [
    ['agentlint.schema.json', JSON.stringify(configSchema({ listRules: true }))],
    ['docs/tools.md', toolsPage()],
    ['libs/api/src/ids.generated.ts', idTypes()],
    ['apps/cli/src/evidence.generated.ts', evidenceModule(evidence)],
    // An example's made-up token would still set off a secret scanner.
    ...Object.entries(rulePages(builtInRules(), evidence)).map(([name, text]): [string, string] => [
      `${RULES_FOLDER}/${name}`,
      maskSecrets(text),
    ]),
  ];
  const files: Record<string, string> = {};
  for (const [filepath, draft] of drafts)
    files[filepath] = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  return files;
}
