import fs from 'node:fs';
import { posix } from 'node:path';
import { parseMarkdown, percentDecoded } from '@agentlint/syntax';
import fastGlob from 'fast-glob';
import { expect, it } from 'vitest';

const pages = new Map(
  fastGlob.sync(['README.md', 'AGENTS.md', 'docs/**/*.md']).map((file) => {
    const text = fs.readFileSync(file, 'utf8');
    const { blocks } = parseMarkdown(text);
    const headings = blocks
      .filter(({ type }) => type === 'heading')
      .map(({ lines }) => lines.map(({ start, end }) => text.slice(start, end)).join(' '));
    const destinations = blocks
      .flatMap(({ inlines }) => inlines)
      .flatMap((inline) => (inline.type === 'link' || inline.type === 'image' ? [inline.destination] : []));
    return [file, { anchors: anchorsOf(headings), destinations }];
  }),
);

const links = [...pages].flatMap(([from, { destinations }]) =>
  destinations
    .filter((destination) => !/^[a-z][a-z\d+.-]*:/i.test(destination))
    .map((destination) => {
      const [path, anchor] = destination.split('#').map((part) => percentDecoded(part));
      return {
        from,
        to: path ? posix.join(posix.dirname(from), path) : from,
        anchor,
        shown: `${from}: ${destination}`,
      };
    }),
);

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

it('links only to files in the repository', () => {
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter(({ to }) => to.startsWith('../') || !fs.existsSync(to)).map(({ shown }) => shown)).toEqual([]);
});

it('links only to headings that exist', () => {
  const broken = links.filter(({ to, anchor }) => anchor && !pages.get(to)?.anchors.has(anchor));
  expect(broken.map(({ shown }) => shown)).toEqual([]);
});

it('links to each page from another', () => {
  const linked = new Set(links.filter(({ from, to }) => from !== to).map(({ to }) => to));
  expect([...pages.keys()].filter((file) => file.startsWith('docs/') && !linked.has(file))).toEqual([]);
});

it('never lets npx download the unrelated package of this name, or take the flags for its own', () => {
  const commands = [...pages.keys()].flatMap(
    (page) => fs.readFileSync(page, 'utf8').match(/npx (?:--?[\w-]* )*agentlint\b/g) ?? [],
  );
  expect(commands.length).toBeGreaterThan(3);
  expect(commands.filter((command) => !command.startsWith('npx --no -- '))).toEqual([]);
});
