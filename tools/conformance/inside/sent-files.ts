import type { Job } from './job';
import { linesOf } from './text';

/** Lines of frontmatter and imports may be sent without the file's body, or be replaced. */
const NOT_BODY = /^[\w-]+:|^@/;
const SHORTEST_LINE = 8;

/** Knows a file by the lines that no other file has. One whose last such line is missing ends in ` (cut)`. */
export function filesIn(sent: string, texts: Job['texts']): string[] {
  return texts
    .filter(([path]) => !/\.(jsonc?|toml)$/.test(path))
    .flatMap(([path, text]) => {
      const own = linesOf(text).filter(
        (line) =>
          line.length >= SHORTEST_LINE &&
          !NOT_BODY.test(line) &&
          texts.every(([other, otherText]) => other === path || !otherText.includes(line)),
      );
      const first = own.find((line) => sent.includes(line));
      if (first === undefined) return [];
      return { at: sent.indexOf(first), name: sent.includes(own.at(-1) ?? first) ? path : `${path} (cut)` };
    })
    .sort((a, b) => a.at - b.at)
    .map(({ name }) => name);
}
