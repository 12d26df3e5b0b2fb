import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Each browser on the PATH, if there is one. */
export const CHROMIUM = onPath('chromium', 'chromium-browser', 'google-chrome');
export const FIREFOX = onPath('firefox-esr', 'firefox');
