import { DATA_AREAS, HEADER_AREAS, type Reference, type ToolVersions } from '@agentlint/engine';
import {
  consequenceIn,
  defineRule,
  describe,
  kindOf,
  kindsWhere,
  usesTool,
  type Consequence,
  type HarnessKind,
  type Tool,
} from '@agentlint/harness';
import { codexDocs } from '../citations';

interface Stumble {
  readonly tool: Tool;
  readonly consequence: Consequence;
}

/** Each tool reads a file that several share as it reads its own of that sort. */
function readersOf(kind: HarnessKind): HarnessKind[] {
  const readsAlike = ({ role, mcp, tool }: HarnessKind): boolean =>
    role === kind.role && !mcp === !kind.mcp && tool?.alsoReads?.includes(kind.id) === true;
  if (!kind.tool) return kind.toolbox.kinds.filter(readsAlike);
  return kind.mcp ? [kind, ...kind.toolbox.kinds.filter(readsAlike)] : [kind];
}

/** The tools that do not skip the mark. */
function stumblesOn(kind: HarnessKind, versions: ToolVersions): Stumble[] {
  return readersOf(kind).flatMap(({ tool, onFault }) => {
    const known = onFault?.['byte-order-mark'];
    const consequence = tool && known && consequenceIn(known, versions[tool.id]);
    return consequence ? { tool, consequence } : [];
  });
}

const stumble: Reference<Stumble | undefined> = ({ file, workspace, config }) => {
  if (!file.bom || file.encoding !== 'utf-8') return undefined;
  const kind = kindOf(file);
  return stumblesOn(kind, file.toolVersions).find(
    ({ tool }) => tool === kind.tool || usesTool(tool.id, file.root, workspace, config.platforms),
  );
};

export default defineRule({
  id: 'syntax/byte-order-mark',
  severity: 'error',
  kinds: kindsWhere((kind) => readersOf(kind).some(({ onFault }) => onFault?.['byte-order-mark'] !== undefined)),
  blocks: [...DATA_AREAS, ...HEADER_AREAS],
  description: 'A file starts with a byte order mark that its tool does not skip.',
  source: codexDocs('skills'),
  fixable: true,
  references: { stumble },
  examples: {
    wrong: { files: { '.agents/skills/ship/SKILL.md': '\uFEFF---\nname: ship\ndescription: Ships a release\n---\n' } },
    right: { files: { '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships a release\n---\n' } },
  },
  check({ file, references, report }) {
    if (!references.stumble) return;
    const { severity, effect } = describe(references.stumble.consequence, references.stumble.tool.name, 'file');
    report({
      start: 0,
      end: Math.min(1, file.text.length),
      message: `the file starts with a byte order mark (BOM), so ${effect}`,
      severity: severity === 'error' ? undefined : severity,
      help: 'Save the file as UTF-8 without a BOM.',
      fix: { title: 'Remove the byte order mark', saveAsUtf8: true },
    });
  },
});
