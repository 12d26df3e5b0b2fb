import type { SourceFile } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { importerOf } from '@agentlint/harness/imports/dialects';
import { firstDifference, Refusal, refusalFor, type Fact } from '../facts';
import { withLineFeeds } from '../line-ends';
import { formatBody, type MarkdownTools } from './body';
import { headLength } from './head';

/** The frontmatter stays byte for byte, with one blank line after it. */
export async function formatMarkdown(text: string, tools: MarkdownTools): Promise<string> {
  const head = text.slice(0, headLength(text));
  const body = text.slice(head.length);
  if (body.trim() === '') return head;
  return (
    head +
    (await withLineFeeds(body, head.length, async (plain) => (head ? '\n' : '') + (await formatBody(plain, tools))))
  );
}

/** Reads both versions as the rules do. Throws a `Refusal` unless they load alike. */
export function verifyMarkdown(before: SourceFile, after: SourceFile): void {
  const [head, newHead] = [before, after].map(({ text }) => text.slice(0, headLength(text)));
  if (head !== newHead || before.frontmatter.status !== after.frontmatter.status)
    throw new Refusal('formatting would change what is taken for frontmatter', 0);
  const difference = firstDifference(importsIn(before), importsIn(after));
  if (difference) throw refusalFor(difference);
  for (const { name, byteLimit } of kindOf(before).toolbox.tools) {
    if (byteLimit?.kind === before.kind && after.bytes > Math.max(before.bytes, byteLimit.bytes))
      throw new Refusal(`formatting would push text past the ${byteLimit.bytes / 1024} KiB that ${name} reads`);
  }
}

function importsIn(file: SourceFile): Fact[] {
  return kindOf(file)
    .toolbox.tools.flatMap((tool) => importerOf(tool) ?? [])
    .flatMap(({ toolName, mentionsIn }) =>
      file
        .derive(mentionsIn)
        .map(({ written, start }) => ({ what: 'an import', value: `${toolName} ${written}`, at: start })),
    );
}
