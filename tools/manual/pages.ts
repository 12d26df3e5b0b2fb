import fs from 'node:fs';
import { join, posix } from 'node:path';
import { parseMarkdown, percentDecoded } from '@agentlint/syntax';
import fastGlob from 'fast-glob';

/** A link within the manual. Its paths start from the manual's root. */
interface Link {
  readonly from: string;
  readonly to: string;
  readonly anchor?: string;
  readonly written: string;
}

interface Page {
  readonly file: string;
  readonly text: string;
  readonly anchors: ReadonlySet<string>;
  readonly links: readonly Link[];
}

/** The pages in the repository, or in an unpacked package. */
export function readManual(root: string): Page[] {
  return fastGlob.sync(['*.md', 'docs/**/*.md'], { cwd: root }).map((file) => {
    const text = fs.readFileSync(join(root, file), 'utf8');
    const { blocks } = parseMarkdown(text);
    const headings = blocks
      .filter(({ type }) => type === 'heading')
      .map(({ lines }) => lines.map(({ start, end }) => text.slice(start, end)).join(' '));
    const links = blocks
      .flatMap(({ inlines }) => inlines)
      .flatMap((inline) => (inline.type === 'link' || inline.type === 'image' ? [inline.destination] : []))
      .filter((destination) => !/^[a-z][a-z\d+.-]*:/i.test(destination))
      .map((written) => {
        const [path, anchor] = written.split('#').map((part) => percentDecoded(part));
        return { from: file, to: path ? posix.join(posix.dirname(file), path) : file, anchor, written };
      });
    return { file, text, anchors: anchorsOf(headings), links };
  });
}

/** The links to a file or a heading that is not under the root. */
export function brokenLinks(root: string): string[] {
  const pages = readManual(root);
  const anchors = new Map(pages.map((page) => [page.file, page.anchors]));
  const works = ({ to, anchor }: Link): boolean =>
    !to.startsWith('../') && fs.existsSync(join(root, to)) && (!anchor || anchors.get(to)?.has(anchor) === true);
  return pages.flatMap(({ links }) =>
    links.filter((link) => !works(link)).map(({ from, written }) => `${from}: ${written}`),
  );
}

/** The anchors that GitHub gives these headings: a repeated one gets -1, -2 and so on. */
function anchorsOf(headings: readonly string[]): Set<string> {
  const anchors = new Set<string>();
  for (const heading of headings) {
    const slug = heading
      .toLowerCase()
      .replace(/\]\([^)]*\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}
