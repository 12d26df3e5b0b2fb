/** A new agent or skill, before it is put in any tool's form. */
export interface Draft {
  readonly name: string;
  readonly description: string;
  /** Markdown. */
  readonly body: string;
}

/** A new file, from the folder in which the tool is started. */
export type FirstAgent = (draft: Draft) => { readonly path: string; readonly text: string };

/** Text that no tool's parser could take for another type, or for more than a value. */
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|[yn])$)[a-z](?:[\w .,'()/-]*[\w.)])?$/i;

export function withFrontmatter(fields: Readonly<Record<string, string>>, body: string): string {
  const lines = Object.entries(fields).map(
    ([key, text]) => `${key}: ${PLAIN.test(text) ? text : JSON.stringify(text)}`,
  );
  return `---\n${lines.join('\n')}\n---\n\n${body}`;
}

export function markdownAgent(folder: string, ending = '.md'): FirstAgent {
  return ({ name, description, body }) => ({
    path: `${folder}/${name}${ending}`,
    text: withFrontmatter({ name, description }, body),
  });
}
