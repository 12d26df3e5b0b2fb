import type { Source } from '@agentlint/engine';

const CHECKED = '2026-12-29';

/** The extension cannot run without VS Code, so its facts come from its code. */
export const rooCode = (path: string): Source => ({
  title: `Roo Code, ${path}`,
  url: `https://github.com/RooCodeInc/Roo-Code/blob/main/src/${path}`,
  checked: CHECKED,
});
