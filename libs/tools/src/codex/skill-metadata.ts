import { fact, type Consequence, type ToolFile } from '@agentlint/harness';
import { BOOLEAN, each, listOf, object, STRINGS, type MapShape, type Shape } from '@agentlint/harness/shape';
import { YAML_TEXT } from './components';
import { codexDocs } from './sources';

const IGNORED = fact<Consequence>({ cost: 'file-dropped', does: 'ignores the whole file' }, codexDocs('skills'));
const INTERFACE = 'display_name short_description icon_small icon_large brand_color default_prompt';

const section = (keys: MapShape['keys'], rest?: Omit<MapShape, 'keys'>): Shape => ({
  ...object(keys, rest),
  null: true,
});
const TOOL = object(each('type value description transport command url', YAML_TEXT), { partial: true });

/** What Codex reads of a skill besides its SKILL.md. */
export const SKILL_METADATA: ToolFile<'codex-skill-metadata'> = {
  id: 'codex-skill-metadata',
  role: 'config',
  syntax: 'yaml',
  patterns: ['.agents/skills', '.codex/skills', 'skills'].map((folder) => `${folder}/**/agents/openai.yaml`),
  settings: {
    shape: object({
      interface: section(each(INTERFACE, YAML_TEXT)),
      policy: section({ allow_implicit_invocation: { ...BOOLEAN, null: true }, products: { ...STRINGS, null: true } }),
      dependencies: section({ tools: { ...listOf(TOOL), null: true } }),
    }),
    onBadValue: IGNORED,
    meant: {
      'disable-model-invocation': 'policy.allow_implicit_invocation',
    },
  },
  onFault: { unparsable: IGNORED, 'byte-order-mark': IGNORED },
};
