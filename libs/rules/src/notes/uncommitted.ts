import { defineRule, relativePath } from '@agentlint/engine';
import { NOTE, NOTES_CONFIG } from '@agentlint/platforms/packs/notes/settings';
import { uncommittedNotes } from '@agentlint/platforms/packs/notes/uncommitted';
import { quote } from '@agentlint/syntax';
import { SOURCE, TOP } from './shared';

// No examples: a tree of files cannot show a repository's history.
export default defineRule({
  id: 'notes/uncommitted',
  severity: 'warning',
  kinds: [NOTE, NOTES_CONFIG],
  description: 'A note has changes that git has no commit of. Only the command checks this; an Nx task does not.',
  source: SOURCE,
  references: { changed: uncommittedNotes },
  check({ file, references, report }) {
    for (const path of references.changed) {
      const message =
        path === file.path
          ? 'this note has uncommitted changes'
          : `the deletion of ${quote(relativePath(file.root, path))} is uncommitted`;
      report({ ...TOP, message, help: "Commit the change: the folder's history is its record." });
    }
  },
});
