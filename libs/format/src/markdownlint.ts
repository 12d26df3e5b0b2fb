import fs from 'node:fs';
import { join } from 'node:path';
import { causeOf, childOf, foldersUp, InputError, parentOf } from '@agentlint/engine';
import { lazy, parseJson, parseYaml, toValue } from '@agentlint/syntax';
import type { Configuration } from 'markdownlint';

const library = lazy(async () => ({ ...(await import('markdownlint')), ...(await import('markdownlint/sync')) }));

/** In the order of markdownlint-cli2, whose own file holds the rules under `config`. */
const CONFIG_FILES = [
  ...['jsonc', 'json', 'yaml', 'yml', 'cjs', 'mjs'].map((extension) => `.markdownlint.${extension}`),
  ...['jsonc', 'yaml', 'cjs', 'mjs'].map((extension) => `.markdownlint-cli2.${extension}`),
  '.markdownlintrc',
];

/** Spacing only. Tabs are left to Prettier, since markdownlint's one space for a tab flattens a list. */
const DEFAULTS: Configuration = {
  default: false,
  'no-trailing-spaces': true,
  'no-multiple-blanks': true,
  'no-missing-space-atx': true,
  'no-multiple-space-atx': true,
  'blanks-around-headings': true,
  'no-multiple-space-blockquote': true,
  'blanks-around-fences': { list_items: false },
  'blanks-around-lists': true,
  'blanks-around-tables': true,
  'single-trailing-newline': true,
};

/** It deletes link definitions, and cannot see their uses in a skeleton. */
const UNUSED_DEFINITIONS = 'MD053';

/** markdownlint's fixes, with a workspace's config. */
export class Markdownlint {
  /** Config files that are code, which is not run. */
  readonly passedOver = new Set<string>();
  private readonly configs = new Map<string, Configuration>();

  constructor(private readonly root: string) {}

  /** Throws where the config for this path has a mistake. */
  async fixerFor(path: string): Promise<(text: string) => string> {
    const { lint, applyFixes } = await library();
    const config = await this.configFor(path);
    return (text) => {
      const errors = lint({ strings: { text }, config, frontMatter: null, configParsers: [parseConfig] }).text ?? [];
      return applyFixes(
        text,
        errors.filter(({ ruleNames }) => !ruleNames.includes(UNUSED_DEFINITIONS)),
      );
    };
  }

  private async configFor(path: string): Promise<Configuration> {
    const candidates = foldersUp(parentOf(path)).flatMap((folder) => CONFIG_FILES.map((name) => childOf(folder, name)));
    for (const file of candidates.filter((one) => fs.existsSync(join(this.root, one)))) {
      if (/\.[cm]js$/.test(file)) {
        this.passedOver.add(file);
        continue;
      }
      const config = this.configs.get(file) ?? (await this.read(file));
      if (!config) continue;
      this.configs.set(file, config);
      return config;
    }
    return DEFAULTS;
  }

  private async read(file: string): Promise<Configuration | undefined> {
    const { readConfig } = await library();
    const absolute = join(this.root, file);
    try {
      if (!file.includes('.markdownlint-cli2.')) return readConfig(absolute, [parseConfig]);
      const config = parseConfig(fs.readFileSync(absolute, 'utf8')).config as Configuration | undefined;
      const { extendConfig } = await import('markdownlint/promise');
      return config && (await extendConfig(config, absolute, [parseConfig], fs as Parameters<typeof extendConfig>[3]));
    } catch (error) {
      throw new InputError({ file, message: `cannot be used: ${causeOf(error).replaceAll(join(this.root, '/'), '')}` });
    }
  }
}

function parseConfig(source: string): Record<string, unknown> & Configuration {
  const text = source.replace(/^\uFEFF/, '');
  const { data, problem } = /^\s*[{/]/.test(text) ? parseJson(text, 'jsonc') : parseYaml(text);
  if (problem) throw new Error(problem.message);
  if (data?.type === 'map') return toValue(data) as Configuration;
  if (!data || data.type === 'null') return {};
  throw new Error('it is not a map of rules');
}
