import type { SourceFile } from '@agentlint/engine';
import { LimitError, mergeConflictIn, type JsonDialect, type SyntaxProblem } from '@agentlint/syntax';
import { jsonReader, readYaml, verifyData, type Reader } from './data';
import { Refusal } from './facts';
import type { Language } from './language';
import { withLineFeeds } from './line-ends';
import { formatMarkdown, verifyMarkdown } from './markdown/file';
import { Markdownlint } from './markdownlint';
import { Prettier } from './prettier';
import { refuseIfTooLarge, refuseIfTooManyMarks } from './size';

/** One pass can give the next something to do, as when `##Title` becomes a heading. */
const MOST_PASSES = 5;

export type Outcome =
  | { readonly status: 'formatted'; readonly text: string }
  /** `broken`: it does not parse. `refused`: it does, but formatting it is not safe. */
  | { readonly status: 'broken' | 'refused'; readonly reason: string; readonly at?: number };

type Pass = (text: string) => Promise<string>;

/** Formats the texts of one workspace's files. It writes nothing. */
export class Formatter {
  private constructor(
    private readonly prettier: Prettier,
    private readonly markdownlint: Markdownlint,
  ) {}

  static async open(root: string): Promise<Formatter> {
    return new Formatter(await Prettier.load(root), new Markdownlint(root));
  }

  /** The markdownlint config files met so far that are code, and were not run. */
  get unusedConfigs(): string[] {
    return [...this.markdownlint.passedOver];
  }

  isIgnored(path: string): Promise<boolean> {
    return this.prettier.isListed(path, '.prettierignore');
  }

  /** The text is a fixed point, and reads as the file does. Throws only at a mistake in a formatter's config. */
  async format(file: SourceFile, language: Exclude<Language, 'shell'>): Promise<Outcome> {
    const reader =
      language === 'markdown' ? undefined : language === 'yaml' ? readYaml : jsonReader(file.syntax as JsonDialect);
    try {
      refuseIfTooLarge(file.text);
      if (reader) refuseIfTooManyMarks(file.text);
      const problem = reader ? reader(file.text).problem : markdownProblem(file);
      if (problem) return { status: 'broken', reason: problem.message, at: problem.start };
      const pass = reader ? await this.dataPass(file, language, reader) : await this.markdownPass(file);
      const text = await settle(file.text, pass);
      if (!reader && text !== file.text) verifyMarkdown(file, file.withText(text));
      return { status: 'formatted', text };
    } catch (error) {
      if (error instanceof LimitError) return { status: 'broken', reason: error.message, at: error.offset };
      if (error instanceof Refusal) return { status: 'refused', reason: error.message, at: error.at };
      throw error;
    }
  }

  private async markdownPass({ realPath }: SourceFile): Promise<Pass> {
    const { prettier, markdownlint } = this;
    const options = await prettier.optionsFor(realPath, 'markdown');
    const fix = (await prettier.isListed(realPath, '.markdownlintignore'))
      ? undefined
      : await markdownlint.fixerFor(realPath);
    const tools = {
      wraps: (options.proseWrap ?? 'preserve') !== 'preserve',
      widthOf: prettier.widthOf,
      tidy: (text: string) => prettier.format(fix ? fix(text) : text, options),
    };
    return (text) => formatMarkdown(text, tools);
  }

  private async dataPass({ realPath, syntax }: SourceFile, language: string, read: Reader): Promise<Pass> {
    // Only this parser writes trailing commas.
    const parser = syntax === 'jsonc' && realPath.endsWith('.jsonc') ? 'jsonc' : language;
    const options = await this.prettier.optionsFor(realPath, parser);
    return (text) =>
      withLineFeeds(text, 0, async (plain) => {
        const formatted = await this.prettier.format(plain, options);
        if (formatted !== plain) verifyData(plain, formatted, read);
        return formatted;
      });
  }
}

async function settle(original: string, pass: Pass): Promise<string> {
  let text = original;
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const next = await pass(text).catch((error: unknown) => {
      // A later pass's offsets are not the file's.
      throw passes > 0 && error instanceof Refusal ? new Refusal(error.message) : error;
    });
    if (next === text) return text;
    text = next;
  }
  throw new Refusal('the formatters do not settle on one result');
}

function markdownProblem(file: SourceFile): Pick<SyntaxProblem, 'start' | 'message'> | undefined {
  if (file.dialect && file.frontmatter.status === 'unclosed')
    return { start: 0, message: 'the frontmatter is not closed' };
  const conflict = mergeConflictIn(file.text);
  const isExample =
    conflict &&
    file.markdown.blocks.some(
      ({ type, start, end }) => type === 'fence' && start < conflict.start && conflict.start < end,
    );
  return isExample ? undefined : conflict;
}
