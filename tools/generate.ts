import fs from 'node:fs';
import { generatedFiles, RULES_FOLDER } from './reference/generated';

void generatedFiles().then((files) => {
  fs.rmSync(RULES_FOLDER, { recursive: true, force: true });
  fs.mkdirSync(RULES_FOLDER, { recursive: true });
  for (const [path, text] of Object.entries(files)) fs.writeFileSync(path, text);
});
