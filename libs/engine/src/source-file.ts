import {
  Lines,
  parseFrontmatter,
  parseJson,
  parseMarkdown,
  parseToml,
  parseLaxYaml,
  type Encoding,
  type Frontmatter,
  type FrontmatterDialect,
  type JsonDialect,
  type Markdown,
  type Node,
  type Parsed,
  type SyntaxProblem,
} from '@agentlint/syntax';
import type { ToolVersions } from './config/config';
import type { FileKind } from './kind';
import { nameOf, parentOf } from './paths';
import type { Content } from './tree/disk';

/** `script` may also be a compiled program, of any size. */
export type Syntax = 'markdown' | JsonDialect | 'toml' | 'yaml' | 'text' | 'script';

/** A file as a rule sees it. Everything is parsed on first use, and once. */
export class SourceFile {
  readonly name: string;
  readonly folder: string;
  readonly kind: string;
  readonly platform: string | undefined;
  readonly syntax: Syntax;
  /** How its tool reads frontmatter; undefined where the tool takes it for text. */
  readonly dialect: FrontmatterDialect | undefined;
  /** Without the byte order mark; line ends are as saved. */
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
  readonly bytes: number;
  // Out of sight of `JSON.stringify`, since a kind may refer to itself.
  readonly #definition: FileKind;
  private parsed: Parsed | undefined = undefined;
  // A file has a dozen views or so, which a list finds sooner than a map is built.
  private readonly viewKeys: unknown[] = [];
  private readonly views: unknown[] = [];

  /** @internal */
  constructor(
    /** From the workspace root. */
    readonly path: string,
    kind: FileKind,
    /** The folder that holds the tool's folder, the plugin's root or the pack's. */
    readonly root: string,
    content: Content,
    /** Differs from `path` where that leads through a symbolic link. */
    readonly realPath = path,
    /** @internal The versions of the tools that read it, where the team has said. */
    readonly toolVersions: ToolVersions = {},
  ) {
    this.#definition = kind;
    this.name = nameOf(path);
    this.folder = parentOf(path);
    this.kind = kind.id;
    this.platform = kind.platform;
    this.syntax = kind.syntax;
    const version = kind.platform && toolVersions[kind.platform];
    this.dialect = version && kind.frontmatterIn ? kind.frontmatterIn(version) : kind.frontmatter;
    this.text = content.text;
    this.encoding = content.encoding;
    this.bom = content.bom;
    this.bytes = content.bytes;
  }

  /** @internal All that the catalog knows of its kind. */
  get definition(): FileKind {
    return this.#definition;
  }

  /** The whole of a JSON, TOML or YAML file, or the frontmatter as its tool reads it. Undefined where that fails. */
  get data(): Node | undefined {
    return (this.parsed ??= parsedOf(this)).data;
  }

  get syntaxProblem(): SyntaxProblem | undefined {
    return (this.parsed ??= parsedOf(this)).problem;
  }

  get frontmatter(): Frontmatter {
    return this.frontmatterAs(this.dialect ?? 'strict');
  }

  get markdown(): Markdown {
    return this.derive(markdownOf);
  }

  get lines(): Lines {
    return this.derive(linesOf);
  }

  /** The same file as it would read after an edit. */
  withText(text: string): SourceFile {
    const { encoding, bom } = this;
    const content = { text, encoding, bom, bytes: Buffer.byteLength(bom ? `\uFEFF${text}` : text) };
    return new SourceFile(this.path, this.definition, this.root, content, this.realPath, this.toolVersions);
  }

  /** For a file that several tools read, each in its own way. */
  frontmatterAs(dialect: FrontmatterDialect): Frontmatter {
    return this.derive((frontmatterReaders[dialect] ??= ({ text }) => parseFrontmatter(text, dialect)));
  }

  /** A view of this file that several rules share. Pass a function that is defined once. */
  derive<T>(view: (file: SourceFile) => T): T {
    const known = this.viewKeys.indexOf(view);
    if (known >= 0) return this.views[known] as T;
    const derived = view(this);
    this.viewKeys.push(view);
    this.views.push(derived);
    return derived;
  }
}

const frontmatterReaders: Partial<Record<FrontmatterDialect, (file: SourceFile) => Frontmatter>> = {};

function parsedOf(file: SourceFile): Parsed {
  switch (file.syntax) {
    case 'json':
    case 'json-comments':
    case 'jsonc':
      return parseJson(file.text, file.syntax);
    case 'toml':
      return parseToml(file.text);
    case 'yaml':
      return parseLaxYaml(file.text);
    default:
      return file.dialect ? file.frontmatter : {};
  }
}

function markdownOf(file: SourceFile): Markdown {
  if (file.dialect) return parseMarkdown(file.text, file.frontmatter.bodyStart);
  // Where frontmatter means nothing, a leading `---` may as well be a rule above the first section.
  const header = file.text.startsWith('---') ? file.frontmatter : undefined;
  return parseMarkdown(file.text, header?.data ? header.bodyStart : 0);
}

function linesOf(file: SourceFile): Lines {
  return new Lines(file.text);
}
