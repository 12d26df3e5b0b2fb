import { policySchema } from '@agentlint/access';
import { areaOf, OWN_RULES, type RuleInfo } from '@agentlint/engine';
import { TOOLBOX } from '@agentlint/tools';
import { PACKS, RULES } from '../built-ins';

const strings = (description: string): object => ({
  description,
  type: 'array',
  items: { type: 'string', minLength: 1 },
});
const definition = (name: string): object => ({ $ref: `#/definitions/${name}` });

const preset = {
  description: 'strict raises some warnings to errors and switches on the house rules.',
  enum: ['recommended', 'strict'],
};

const platforms = {
  description: 'The tools that the team uses. By default, those that have files of their own.',
  type: 'array',
  items: { enum: TOOLBOX.tools.map(({ id }) => id) },
};

const version = {
  title: 'an exact version, such as 2.1.112',
  type: 'string',
  pattern: String.raw`^\d+\.\d+\.\d+([-+]\S+)?$`,
};

const toolVersions = {
  description: 'The version of each tool that the team uses. By default the one that package.json pins, or the newest.',
  type: 'object',
  additionalProperties: false,
  properties: Object.fromEntries(TOOLBOX.tools.map(({ id }) => [id, definition('version')])),
};

const names = {
  description: 'Names that a vendor has added since this release, so that they are not reported as unknown.',
  type: 'object',
  additionalProperties: false,
  properties: {
    settingsKeys: strings("Keys of a tool's settings file."),
    hookEvents: strings('Hook events.'),
    hookFields: strings('Fields of a hook handler or group.'),
    tools: strings('Tool names, in permissions, matchers and tool lists.'),
    mcpFields: strings('Fields of an MCP server.'),
    frontmatterKeys: strings('Frontmatter keys of agents, skills, commands and rules.'),
    manifestKeys: strings('Keys of plugin.json and marketplace.json.'),
    values: strings('Values of keys that take one from a fixed list.'),
  },
};

const sync = {
  description: "Switches on the parity rules, and sets up 'agentlint sync'.",
  type: 'object',
  additionalProperties: false,
  properties: {
    links: {
      description: 'When a bridge is a symbolic link. auto: only where no import or setting does as well.',
      enum: ['auto', 'always', 'never'],
    },
    except: strings("Globs of instructions and skills that are not for every tool, from this file's folder."),
  },
};

const override = {
  type: 'object',
  additionalProperties: false,
  properties: {
    files: strings("Globs, from this file's folder."),
    tags: strings('Nx tags of the project around the file. With files, both must match.'),
    preset,
    platforms,
    rules: definition('rules'),
  },
};

const suppressed = {
  type: 'object',
  additionalProperties: false,
  required: ['file', 'rule', 'reason'],
  properties: {
    file: { description: "A path from this file's folder.", type: 'string', minLength: 1 },
    rule: { description: 'A rule id, area or alias.', type: 'string' },
    at: {
      title: 'a JSON Pointer, such as /mcpServers/legacy',
      description: 'The key under which the finding is. Without it, the whole file.',
      type: 'string',
      pattern: '^(/|$)',
    },
    reason: { title: 'a sentence that says why', type: 'string', pattern: String.raw`\S` },
  },
};

const setting = {
  if: { type: 'array' },
  // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
  then: { type: 'array', items: [definition('level'), { type: 'object' }], minItems: 1, maxItems: 2 },
  else: definition('level'),
};

/** For completion in editors. The engine checks rule names itself, since custom rules add more. */
function ruleProperties(rules: readonly RuleInfo[]): Record<string, object> {
  const described = (description: string): object => ({ description, allOf: [definition('setting')] });
  const entries = rules.flatMap((rule) => [
    [areaOf(rule), described(`Every ${areaOf(rule)} rule.`)] as const,
    [rule.id, described(rule.description)] as const,
    ...(rule.alias ? [[rule.alias, described(`${rule.id}: ${rule.description}`)] as const] : []),
  ]);
  return Object.fromEntries(entries);
}

/** The JSON Schema of agentlint.json. Listing the rules adds completion, and changes nothing of what is valid. */
export function configSchema({ listRules }: { readonly listRules: boolean }): object {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'agentlint.json',
    type: 'object',
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      preset,
      extends: {
        description: 'Config files to start from, as paths or packages, or the name of a preset.',
        type: ['string', 'array'],
        items: { type: 'string' },
      },
      platforms,
      rules: definition('rules'),
      overrides: { description: 'Settings for some files only. Later ones win.', type: 'array', items: override },
      ignore: strings("Globs of files not to lint, from this file's folder."),
      shipped: strings('Globs of files that are shipped to other repositories, and so do not describe this one.'),
      plugins: strings('Modules that export custom rules, as paths or packages.'),
      policy: policySchema(TOOLBOX.tools.map(({ id }) => id)),
      locked: strings('Rule ids or areas that no nested config, nested ignore file or comment can weaken.'),
      suppress: { description: 'Findings to hide, each with a reason.', type: 'array', items: suppressed },
      toolVersions,
      names,
      sync,
      ...Object.fromEntries(PACKS.flatMap((pack) => Object.entries(pack.configKeys))),
    },
    definitions: {
      level: { enum: ['off', 'info', 'warning', 'error'] },
      setting,
      version,
      rules: {
        description: 'A severity, or [severity, options], for each rule id, area or alias.',
        type: 'object',
        additionalProperties: definition('setting'),
        ...(listRules && { properties: ruleProperties([...OWN_RULES, ...RULES]) }),
      },
    },
  };
}

export const AJV_OPTIONS = { allErrors: true, verbose: true, allowUnionTypes: true, strictTuples: false } as const;
