import type { Source } from '@agentlint/engine';

/** The day on which the vendor facts were last compared with their sources. */
const CHECKED = '2026-12-25';

export const page = (title: string, url: string): Source => ({ title, url, checked: CHECKED });

/** A file of a published package, where the package itself is the source. */
export const packaged =
  (release: string) =>
  (file: string): Source => ({ title: `${release}, ${file}`, checked: CHECKED });

export const AGENT_SKILLS_SPECIFICATION = page(
  'Agent Skills specification',
  'https://github.com/agentskills/agentskills/blob/69ef37e/docs/specification.mdx',
);
