import type { Reference } from '@agentlint/engine';
import { defineRule, usesTool } from '@agentlint/harness';
import { BOM_EFFECTS } from '@agentlint/harness/settings/reading';
import { codexDocs } from '@agentlint/harness/sources';

const trips: Reference<boolean> = ({ file, workspace, config }) =>
  file.bom &&
  file.encoding === 'utf-8' &&
  (file.platform !== undefined || usesTool('codex', file.root, workspace, config.platforms));

export default defineRule({
  id: 'syntax/byte-order-mark',
  severity: 'error',
  kinds: Object.keys(BOM_EFFECTS),
  description: 'A file starts with a byte order mark that its tool does not skip.',
  source: codexDocs('skills'),
  fixable: true,
  references: { trips },
  examples: {
    wrong: { files: { '.agents/skills/ship/SKILL.md': '\uFEFF---\nname: ship\ndescription: Ships a release\n---\n' } },
    right: { files: { '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Ships a release\n---\n' } },
  },
  check({ file, references, report }) {
    const known = BOM_EFFECTS[file.kind];
    if (!references.trips || !known) return;
    report({
      start: 0,
      end: Math.min(1, file.text.length),
      message: `the file starts with a byte order mark (BOM), so ${known.effect}`,
      severity: known.confirmed ? undefined : 'warning',
      help: 'Save the file as UTF-8 without a BOM.',
      fix: { title: 'Remove the byte order mark', saveAsUtf8: true },
    });
  },
});
