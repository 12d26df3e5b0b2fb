import {
  adopted,
  appliesTo,
  buildReport,
  InputError,
  partsOf,
  type Catalog,
  type Finding,
  type Preset,
  type ProjectGraph,
  type Report,
  type Rule,
} from '@agentlint/engine';
import { lazy, Lines, quote } from '@agentlint/syntax';
import { CATALOG, openSession, type OpenOptions } from '../catalog';
import { fixFiles } from '../lint/fix';
import { withTree, type TestTree } from './temporary-tree';

const assert = lazy(() => require('node:assert') as typeof import('node:assert'));
const assertEqual = (actual: unknown, expected: unknown): void => {
  const compare: (a: unknown, b: unknown) => void = assert().deepStrictEqual;
  compare(actual, expected);
};

export interface TestOptions {
  readonly preset?: Preset;
  readonly graph?: ProjectGraph;
  /** As YYYY-MM-DD. */
  readonly today?: string;
  readonly aggressive?: boolean;
}

export interface ValidCase extends TestTree {
  /** It is meant that no file of the rule's kinds is checked, as where the case shows that a file is none of them. */
  readonly checksNothing?: boolean;
}

export interface InvalidCase extends TestTree {
  /** One for each finding, in order, with the fields that matter. */
  readonly findings: readonly Partial<Finding>[];
  /** The files that `--fix` changes, with their new text. */
  readonly fixed?: Readonly<Record<string, string>>;
}

/** Runs one rule through the real engine, on temporary workspaces. It works with any test runner. */
export class RuleTester {
  private readonly catalog: Catalog;

  constructor(private readonly rule: Rule) {
    this.catalog = { ...CATALOG, rules: [...CATALOG.rules.filter(({ id }) => id !== rule.id), adopted(rule, CATALOG)] };
  }

  /**
   * Rejects where a valid tree has a finding, or an invalid one has other findings or fixes than stated. Warns of a
   * valid tree in which the rule had no file to check.
   */
  async run(
    cases: { readonly valid?: readonly ValidCase[]; readonly invalid?: readonly InvalidCase[] },
    options?: TestOptions,
  ): Promise<void> {
    for (const tree of cases.valid ?? []) assertEqual(await this.findings(tree, options), []);
    for (const tree of cases.invalid ?? []) {
      if (tree.findings.length === 0) throw new Error('an invalid case must state at least one finding');
      const found = await this.findings(tree, options);
      assertEqual(
        found,
        tree.findings.map((stated, index) => ({ ...found[index], ...stated })),
      );
      if (tree.fixed) assertEqual(await this.fixed(tree, options), tree.fixed);
    }
  }

  findings(tree: ValidCase, options?: TestOptions): Promise<readonly Finding[]> {
    return withTree(tree, (root) => this.lint(tree, this.sessionOptions(root, options)));
  }

  async messages(tree: ValidCase, options?: TestOptions): Promise<string[]> {
    return (await this.findings(tree, options)).map((finding) => finding.message);
  }

  /** The text under each finding. */
  marked(tree: ValidCase, options?: TestOptions): Promise<string[]> {
    return withTree(tree, async (root) => {
      const sessionOptions = this.sessionOptions(root, options);
      const { workspace } = openSession(sessionOptions, this.catalog);
      return (await this.lint(tree, sessionOptions)).map(({ file, line, column, endLine, endColumn }) => {
        const text = workspace.read(file) ?? '';
        const lines = new Lines(text);
        return text.slice(lines.rangeOfLine(line).start + column - 1, lines.rangeOfLine(endLine).start + endColumn - 1);
      });
    });
  }

  /** The files that fixing changes, even if only in their executable bit, with their new text. Rejects where a fix does not settle. */
  fixed(tree: ValidCase, options?: TestOptions): Promise<Record<string, string>> {
    return withTree(tree, async (root) => {
      const sessionOptions = this.sessionOptions(root, options);
      const { subjects } = openSession(sessionOptions, this.catalog).discover();
      const { changes, failures } = await fixFiles(
        sessionOptions,
        subjects,
        { aggressive: options?.aggressive, workers: 0 },
        this.catalog,
      );
      if (failures.length > 0) throw new InputError(...failures);
      const left = (await this.lint(tree, sessionOptions)).find((finding) => finding.fixable);
      if (left) throw new Error(`the fix does not settle: ${left.message}`);
      return Object.fromEntries(changes.map(({ path, text }) => [path, text]));
    });
  }

  /** Override it to make a warning fail the test. */
  protected warn(message: string): void {
    process.emitWarning(message, { code: 'AGENTLINT_NOTHING_CHECKED' });
  }

  /** @internal Sees each report, for checks that hold for all of this project's own tests. */
  protected inspect?(report: Report, preset: Preset | undefined): void;

  private sessionOptions(root: string, { preset, graph, today }: TestOptions = {}): OpenOptions {
    return { root, preset, graph, today, select: [this.rule.id], git: true };
  }

  private async lint(tree: ValidCase, options: OpenOptions): Promise<readonly Finding[]> {
    const session = openSession(options, this.catalog);
    const { subjects, failures } = session.discover();
    const results = await session.checkHere(subjects);
    const report = buildReport({ failures }, partsOf(results));
    if (report.failures) throw new InputError(...report.failures);
    const metRule = subjects.some(
      ({ roles }, index) => results[index]?.checked && roles.some(({ kind }) => appliesTo(this.rule, kind)),
    );
    if (!metRule && report.findings.length === 0 && !tree.checksNothing) this.warn(nothingChecked(this.rule, tree));
    this.inspect?.(report, options.preset);
    return report.findings;
  }
}

function nothingChecked({ id, kinds }: Rule, { files = {}, symlinks = {} }: TestTree): string {
  const paths = Object.keys({ ...files, ...symlinks }).map((path) => quote(path));
  return (
    `${id} checked no file in the case with ${paths.join(', ') || 'no files'}, so that case cannot fail. ` +
    `Add a file of ${kinds === 'all' ? 'any kind' : `its kinds (${kinds.join(', ')})`}, or set 'checksNothing: true' on the case.`
  );
}
