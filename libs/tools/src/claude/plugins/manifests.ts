import { fact, type Consequence } from '@agentlint/harness';
import type {
  ComponentPath,
  Manifest,
  ManifestDialect,
  MarketplaceDialect,
  Objection,
  PathObjection,
} from '@agentlint/harness/plugins/dialects';
import { hasParentStep, isKebabCase, liesOutside, pathsUnder } from '@agentlint/harness/plugins/manifests';
import { words } from '@agentlint/harness/shape';
import { entriesOf, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { claudeDocs } from '../sources';
import { ANTHROPIC_MARKETPLACES, FORBIDDEN_MARKETPLACE_PREFIX, FORBIDDEN_MARKETPLACES } from './shapes';

export const MANIFEST = '.claude-plugin/plugin.json';
export const REFERENCE = claudeDocs('plugins/manifest-reference');

const SKIPS_COMPONENT = fact<Consequence>({ cost: 'entry-dropped', does: 'cannot load it' }, REFERENCE);
const MARKDOWN = '**/!(README).md';

export const MANIFEST_DIALECT: ManifestDialect = {
  noun: 'plugin',
  onMissingPath: SKIPS_COMPONENT,
  replacedFolders: {
    agents: ['agents', MARKDOWN],
    commands: ['commands', MARKDOWN],
    outputStyles: ['output-styles', MARKDOWN],
  },
  objectionToName,
  pathsOf,
  objectionToPath,
};

export const MARKETPLACE_DIALECT: MarketplaceDialect = {
  manifests: [MANIFEST],
  onOtherName: {
    cost: fact(
      { cost: 'value-ignored', does: 'installs it under one name and lists its parts under the other' },
      REFERENCE,
    ),
    severity: 'info',
  },
  objectionToName: objectionToMarketplace,
  sourceOf: (entry) => stringAt(entry, 'source'),
  baseOf: (source, marketplace) => (/^\.(?:\/|$)/.test(source) ? undefined : pluginRootOf(marketplace)),
  objectionToSource,
};

function objectionToName(name: string): Objection | undefined {
  if (isKebabCase(name)) return undefined;
  const help = "Use lowercase letters, digits and hyphens. 'displayName' takes free text.";
  if (/^[^\s@:/\\\p{Cc}]+$/u.test(name))
    return {
      fact: 'is not kebab-case',
      help,
      cost: fact({ cost: 'value-ignored', does: 'warns about it' }, REFERENCE),
      // Capitals do no harm, and a new name would cut off those who have installed the plugin.
      severity: isKebabCase(name.toLowerCase()) ? 'info' : undefined,
    };
  return { fact: name ? "has a space, '@', ':', a slash or a control character" : 'is empty', help };
}

const PATH_KEYS = words(`skills commands agents outputStyles workflows hooks mcpServers lspServers themes monitors
  experimental.themes experimental.monitors`);

function pathsOf({ node, isEntry }: Manifest): ComponentPath[] {
  const named = entriesOf(valueAt(node, 'commands')).flatMap(({ value }) => stringAt(value, 'source') ?? []);
  const paths = [...pathsUnder(node, PATH_KEYS), ...named.map((path) => ({ key: 'commands', node: path }))];
  return paths.filter(({ key, node: { value } }) => {
    // An entry's `hooks` is never read as a path, and a bundle of MCP servers may be an address.
    return !(key === 'hooks' && isEntry) && !(key === 'mcpServers' && /^https?:\/\//.test(value));
  });
}

const EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  agents: ['.md'],
  hooks: ['.json'],
  lspServers: ['.json'],
  mcpServers: ['.json', '.mcpb', '.dxt'],
};

/** The manifest's schema checks how a path starts and ends. What passes that fails alone. */
function objectionToPath({ key, node: { value } }: ComponentPath): PathObjection | undefined {
  if (key === 'skills' && value === '.') return undefined;
  const isPrefixed = value.startsWith('./');
  const cost = isPrefixed ? SKIPS_COMPONENT : undefined;
  if (liesOutside(value)) return { ...outside("the plugin's root"), fact: 'lies outside the plugin', cost };
  if (key === 'skills' && value.endsWith('.md'))
    return { fact: 'is a file, not a folder', help: 'Name the folder that holds SKILL.md.', cost };
  if (EXTENSIONS[key]?.some((extension) => value.endsWith(extension)) === false)
    return { fact: `is not a ${EXTENSIONS[key].join(' or ')} file`, help: 'Name each file; a folder is refused.' };
  return isPrefixed ? undefined : unprefixed("the plugin's root.");
}

const pluginRootOf = (marketplace: Node | undefined): string | undefined =>
  stringAt(marketplace, 'metadata', 'pluginRoot')?.value;

function objectionToSource(source: string, marketplace: Node | undefined): PathObjection | undefined {
  const from = 'the folder that holds .claude-plugin/';
  if (hasParentStep(source) || liesOutside(source)) return outside(from);
  const isBareName = /^[^:]+$/.test(source) && pluginRootOf(marketplace) !== undefined;
  if (source.startsWith('./') || source === '.' || isBareName) return undefined;
  return unprefixed(`${from}. A remote plugin needs an object, such as { "source": "github", "repo": "owner/name" }.`);
}

const outside = (from: string): PathObjection => ({
  fact: "is absolute or has '..'",
  help: `Keep the files below ${from}, and start the path there with './'.`,
});

const unprefixed = (from: string): PathObjection => ({
  fact: "does not start with './'",
  help: `Write './' and the path from ${from}`,
  lacksPrefix: true,
});

function objectionToMarketplace(written: string, marketplace: Node): Objection | undefined {
  const name = written.toLowerCase();
  const help = 'Choose a name of your own, in lowercase letters, digits and hyphens.';
  if (name === '') return { fact: 'is empty', help };
  if (/[^!-~]|[/\\]/.test(name)) return { fact: 'has a space, a slash or a character outside ASCII', help };
  if (FORBIDDEN_MARKETPLACES.includes(name) || name.startsWith(FORBIDDEN_MARKETPLACE_PREFIX))
    return { fact: 'is reserved', help };
  // The files cannot tell whose repository this is.
  const isAnthropic = ['name', 'email', 'url'].some((key) =>
    /anthropic/i.test(stringAt(marketplace, 'owner', key)?.value ?? ''),
  );
  if (!ANTHROPIC_MARKETPLACES.includes(name) || isAnthropic) return undefined;
  const does = "refuses it from any repository but Anthropic's";
  return { fact: 'is reserved', help, cost: fact({ cost: 'file-dropped', unconfirmed: true, does }, REFERENCE) };
}
