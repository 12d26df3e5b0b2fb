import { convention, type ExampleTree } from '@agentlint/engine';

export const SOURCE = convention('the Rust agentlint');

type Fields = Readonly<Record<string, string | undefined>>;

const GUIDE = {
  title: 'harbor-guide',
  doctype: 'guide',
  project: 'harbor',
  status: 'active',
  created: '2026-11-02',
  updated: '2026-12-10',
};

/** An example: a valid guide, with these fields changed or left out. */
export function doc(fields: Fields = {}, path = 'docs/guide.harbor.md'): ExampleTree {
  const entries = Object.entries<string | undefined>({ ...GUIDE, ...fields });
  const lines = entries.flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}\n`));
  return { files: { [path]: `---\n${lines.join('')}---\n\n# Harbor\n` } };
}

export function plan(meta: string | undefined): ExampleTree {
  const spec = { 'docs/specs/search.md': '# Search\n' };
  return {
    files: {
      ...doc({ title: 'search-plan', doctype: 'plan', meta }, 'docs/plans/2026-11-02-search.md').files,
      ...spec,
    },
  };
}

/** A value as YAML that reads back as the same text. */
export function yamlText(value: string): string {
  return /^[a-z][\w.-]*$/i.test(value) && !/^(?:true|false|null)$/i.test(value) ? value : JSON.stringify(value);
}
