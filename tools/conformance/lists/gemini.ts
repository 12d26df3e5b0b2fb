import { captures } from '../inside/text';
import { printedBy } from './isolated';
import { namesIn, type Schema } from './json-schema';
import type { Lists } from './lists';

interface Setting {
  readonly options?: readonly { readonly value: unknown }[];
  readonly properties?: Readonly<Record<string, Setting>>;
}

const FIND_MODULE = `module=$(grep -l '^var SETTINGS_SCHEMA = ' "$INSTALLED"/node_modules/@google/gemini-cli/bundle/*.js | head -1)`;
const PRINT_SCHEMA =
  'import(process.argv[1]).then((loaded) => console.log(JSON.stringify(loaded.getSettingsSchema())))';

const schemaOf = ({ options, properties = {} }: Setting): Schema => ({
  enum: options?.map(({ value }) => value),
  properties: Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, schemaOf(inner)])),
});

/** From the schema that it checks settings by, and from which its reference is generated. */
export function gemini(version: string): Lists {
  const printed = printedBy('gemini', version, `${FIND_MODULE}; node -e '${PRINT_SCHEMA}' "$module"`);
  const { keys, values } = namesIn(schemaOf({ properties: JSON.parse(printed) as Setting['properties'] }), '#');
  const server = printedBy('gemini', version, `${FIND_MODULE}; sed -n '/^  MCPServerConfig: {/,/^  }/p' "$module"`);
  return { keys, values, serverFields: captures(server, /^ {6}(\w+): \{/gm), hookEvents: keys.hooks ?? [] };
}
