import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { causeOf, InputError } from '@agentlint/engine';
import type { Options } from 'prettier';
import { Refusal } from './facts';

/** Prettier, with a workspace's config. */
export class Prettier {
  private constructor(
    private readonly root: string,
    private readonly library: typeof import('prettier'),
  ) {}

  static async load(root: string): Promise<Prettier> {
    const library = await import('prettier');
    await library.clearConfigCache();
    return new Prettier(root, library);
  }

  readonly widthOf = (text: string): number => this.library.util.getStringWidth(text);

  /** Whether a file at the root, in gitignore syntax, lists the path. */
  async isListed(path: string, ignoreFile: string): Promise<boolean> {
    const options = { ignorePath: join(this.root, ignoreFile), resolveConfig: false };
    return (await this.library.getFileInfo(join(this.root, path), options)).ignored;
  }

  /** The workspace's options, less those that would change content. Throws where its config has a mistake. */
  async optionsFor(path: string, parser: string): Promise<Options> {
    try {
      const own = await this.library.resolveConfig(join(this.root, path), { editorconfig: true });
      const options: Options = {
        ...own,
        parser,
        plugins: [],
        endOfLine: 'lf',
        embeddedLanguageFormatting: 'off',
        insertPragma: false,
      };
      // Prettier checks its options only when it formats, and a mistake in them is not the file's.
      await this.library.format('', options);
      return options;
    } catch (error) {
      const cause = stripVTControlCharacters(causeOf(error)).replaceAll(join(this.root, '/'), '').replace(/:$/, '');
      throw new InputError({ message: `Prettier's config cannot be used: ${cause}` });
    }
  }

  async format(text: string, options: Options): Promise<string> {
    try {
      return await this.library.format(text, options);
    } catch {
      // Its message quotes the text, which may hold a secret.
      throw new Refusal('Prettier cannot read it');
    }
  }
}
