import type { ExampleTree } from '@agentlint/engine';

/** An instruction file with this text, beside a docs/style.md. */
export const importing = (name: string, text: string): ExampleTree => ({
  files: { [name]: `# Shop\n\n${text}\n`, 'docs/style.md': '# Style\n\nKeep changes small.\n' },
});

export function chain(hops: number): ExampleTree {
  const links = Array.from({ length: hops }, (_, hop) => [hop === 0 ? 'CLAUDE.md' : `${hop}.md`, `@${hop + 1}.md\n`]);
  return { files: { ...Object.fromEntries(links), [`${hops}.md`]: 'Keep changes small.\n' } };
}
