import { defineRule, kindsWith } from '@agentlint/harness';
import { isInHomeFolder } from '@agentlint/harness/audience';
import { claudeDocs } from '../citations';
import { formatOf, problemOfRemark, remarksIn } from './view';

export default defineRule({
  id: 'settings/no-effect',
  severity: 'warning',
  kinds: kindsWith('settings'),
  description:
    "A setting does nothing in a project's file: it is read from another scope, or no longer at all. An info among somebody's dotfiles.",
  source: claudeDocs('settings'),
  examples: {
    wrong: { files: { '.codex/config.toml': 'model = "gpt-oss"\nmodel_provider = "ollama"\n' } },
    right: { files: { '.codex/config.toml': 'model = "gpt-oss"\n' } },
  },
  references: { isInHomeFolder },
  check({ file, config, references, report }) {
    for (const found of remarksIn(file, formatOf(file).ineffective)) {
      if (config.knows('settingsKeys', found.entry.key)) continue;
      report({
        ...problemOfRemark(found),
        severity: found.remark.unconfirmed || references.isInHomeFolder ? 'info' : undefined,
      });
    }
  },
});
