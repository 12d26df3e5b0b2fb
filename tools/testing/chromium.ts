import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser on the PATH, if there is one. */
export const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);
