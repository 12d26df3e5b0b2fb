import { defineRule, relativePath } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { NOTE, NOTES_CONFIG } from '../settings';
import { uncommittedNotes } from '../uncommitted';
import { note, notesFolder, SOURCE, TOP } from './shared';

// The least that git takes for a repository. It has no commit, so the right example can only be one without the note.
const repository = { '.git/HEAD': 'ref: refs/heads/main\n', '.git/objects/.keep': '', '.git/refs/.keep': '' };
const right = { files: { ...notesFolder({}, { checks: { git: true } }).files, ...repository } };

export default defineRule({
  id: 'notes/uncommitted',
  severity: 'warning',
  kinds: [NOTE, NOTES_CONFIG],
  description: 'A note has changes that git has no commit of. Only the command checks this; an Nx task does not.',
  source: SOURCE,
  references: { changed: uncommittedNotes },
  examples: { wrong: { files: { ...right.files, 'kb/not-committed.md': note('Two lanes.') } }, right },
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
