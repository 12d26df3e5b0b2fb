import {
  childOf,
  foldersUp,
  groupBy,
  leavesWorkspace,
  nameOf,
  parentOf,
  resolvePath,
  type SourceFile,
} from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness';
import { scriptUsesOf } from '@agentlint/harness/hooks/script-uses';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { serversOf } from '@agentlint/harness/mcp/view';
import { lazy, entriesOf, stringAt, stringsIn, valueAt, type Node } from '@agentlint/syntax';
import type { Review } from './review';
import { cite, distinct, lineOf, type Finding } from './rows';
import { settingsIn } from './setting-values';
import type { Placed } from './side';
import { differs } from './touched';

/** Something that starts a program. */
interface Starter {
  readonly name: string;
  readonly kind: Finding['kind'];
  readonly node: Node;
  /** The scripts that the hook rules found. */
  readonly paths?: readonly string[];
}

const ENDINGS = ['', '.sh', '.js', '.ts', '.mjs', '.cjs', '.py'];
const SCRIPT = /(?:^|\/)[^./]+$|\.(?:sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|ps1|cmd|bat|lua|go|jq|awk)$/;
const WORD = lazy(() => /[\p{L}\d_.@+/-]+/gu);
/** What an interpreter is given is a script, whatever its name. */
const INTERPRETED = /\b(?:(?:ba|z)?sh|source|node|python\d?|ruby|perl)\s+["'/]*(\.?[\w./-]+)/g;
const PACKAGE_SCRIPT = /\b(?:npm|pnpm|yarn|bun)(?:\s+(?:run|run-script|-[\w-]+))*\s+([\w:.-]+)/g;
/** How a command leaves its own project. */
const WAYS_OUT = ['..', 'rev-parse'];
const MOST_FOLLOWED = 200;

const withoutVariables = (text: string): string => text.replace(/\$\{?\w+\}?/g, '').replaceAll('\\', '/');

/** Finds the changed files that a hook, a server or a setting runs. Their config need not have changed at all. */
export function compareScripts(review: Review): void {
  const { base, head, toolbox } = review;
  const changed = new Set(review.touched);
  // Text and config are hardly run from another project, which spares reading every project's hooks.
  const mayBeShared = review.touched.some((path) => isScript(path, review) || nameOf(path) === 'package.json');
  const kinds = toolbox.kinds.filter(({ hooks, mcp }) => hooks ?? mcp);
  const reported = new Set<string>();
  const runs: { path: string; starter: Starter; place: Placed | undefined }[] = [];
  const isChanged = (path: string): boolean =>
    differs(path, base, head) || base.entry(path)?.type !== head.entry(path)?.type;
  const verbFor = (path: string): string => (!head.entry(path) ? 'removes' : base.entry(path) ? 'changes' : 'adds');

  for (const config of review.filesReaching(review.touched, kinds, mayBeShared ? WAYS_OUT : [])) {
    review.attempt(config, () => {
      const file = head.open(config);
      const place = head.placeOf(config);
      for (const starter of file ? startersIn(file, review) : []) {
        const { kind, name, node } = starter;
        const lines = [node.start, node.end].map((start) => lineOf(file as SourceFile, { start })) as [number, number];
        const isReported = review.rows.some(
          (row) =>
            row.effect === 'widened' && row.file === file?.realPath && row.line >= lines[0] && row.line <= lines[1],
        );
        const { paths, packageScripts } = programsOf(starter, file as SourceFile, review);
        for (const path of paths.filter((one) => changed.has(one) && isChanged(one))) {
          reported.add(path);
          // The row of a new hook or server speaks for the script that comes with it.
          if (!isReported || base.entry(path)) runs.push({ path, starter, place });
        }
        for (const [manifest, script] of packageScripts) {
          const [was, is] = review.sides.map(({ workspace }) =>
            stringAt(jsonAt(manifest, workspace), 'scripts', script),
          );
          const summary = `${name} runs the script ${cite(script)} of ${cite(manifest)}, which changes`;
          const [line] = lines;
          if (was?.value !== is?.value) review.report(config, [{ effect: 'widened', kind, line, summary }]);
        }
      }
    });
  }
  for (const [path, same] of groupBy(runs, (one) => one.path)) {
    const names = distinct(same.map(({ starter }) => starter.name));
    const summary = `${verbFor(path)} a script that ${names[0]} ${names.length > 1 ? `and ${names.length - 1} more run` : 'runs'}`;
    for (const { starter, place } of same)
      review.report(path, [{ effect: 'widened', kind: starter.kind, summary }], place);
  }
  // A hook may reach any file of its folder in a way that no reading shows.
  for (const path of changed) {
    const isLoose = review.placeOf(path)?.kind.role === 'script' && !reported.has(path) && !path.endsWith('.md');
    if (isLoose && head.entry(path) && isChanged(path))
      review.report(path, [
        { effect: 'widened', kind: 'hook', summary: `${verbFor(path)} a file among the hooks' scripts` },
      ]);
  }
}

function isScript(path: string, { sides }: Review): boolean {
  return (
    !leavesWorkspace(path) &&
    sides.some((side) => side.entry(path)?.type === 'executable' || (SCRIPT.test(path) && side.entry(path)))
  );
}

function startersIn(file: SourceFile, review: Review): Starter[] {
  const uses = scriptUsesOf(file);
  const tool = review.head.placeOf(file.path)?.kind.tool;
  const settings = file.syntax === 'markdown' ? [] : settingsIn(file, review.effectsOf(tool).settings ?? {}).values();
  return [
    ...hooksOf(file).handlers.map((handler): Starter => ({
      name: `the ${cite(handler.event)} hook`,
      kind: 'hook',
      node: handler.node,
      paths: uses.filter((use) => use.handler === handler).map(({ path }) => path),
    })),
    ...serversOf(file).servers.map(({ name, node }): Starter => ({
      name: `the MCP server ${cite(name)}`,
      kind: 'server',
      node,
    })),
    ...[...settings]
      .filter(({ effect }) => effect === 'unknown' || effect === 'grants')
      .map(({ keys, node }): Starter => ({ name: `the setting ${cite(keys.join('.'))}`, kind: 'setting', node })),
  ];
}

/** Any word of a command that names a script counts. A hook's scripts are followed into those that they name. */
function programsOf(
  { kind, node, paths: known = [] }: Starter,
  file: SourceFile,
  review: Review,
): { paths: string[]; packageScripts: [manifest: string, script: string][] } {
  const { head } = review;
  const paths = new Set(known);
  const packageScripts = new Map<string, [string, string]>();
  const scan = (text: string, folders: readonly string[], endings: readonly string[]): void => {
    for (const word of new Set(withoutVariables(text).match(WORD()))) {
      for (const folder of folders) {
        const path = resolvePath(folder, word.replace(/^\/+/, ''));
        for (const ending of endings)
          if (/[./]/.test(word + ending) && isScript(path + ending, review)) paths.add(path + ending);
      }
    }
  };
  const scanCommand = (text: string): void => {
    scan(text, [file.root, file.folder, ''], ['']);
    for (const [, word = ''] of withoutVariables(text).matchAll(INTERPRETED)) paths.add(resolvePath(file.root, word));
    const manifest = foldersUp(file.root)
      .map((folder) => childOf(folder, 'package.json'))
      .find((path) => head.entry(path));
    for (const [, name = ''] of manifest === undefined ? [] : text.matchAll(PACKAGE_SCRIPT)) {
      const scripts = valueAt(jsonAt(manifest as string, head.workspace), 'scripts');
      const started = entriesOf(scripts).filter(({ key }) => key === `pre${name}` || key === `post${name}`);
      for (const script of [name, ...started.map(({ key }) => key)]) {
        if (packageScripts.has(script)) continue;
        packageScripts.set(script, [manifest as string, script]);
        scanCommand(stringAt(scripts, script)?.value ?? '');
      }
    }
  };
  scanCommand(
    stringsIn(node)
      .map(({ value }) => value)
      .join(' '),
  );
  for (const path of kind === 'hook' ? paths : []) {
    if (paths.size > MOST_FOLLOWED) break;
    const code = head.text(path).replace(/^\s*(?:#|\/\/|\*).*/gm, '');
    scan(code, [parentOf(path)], ENDINGS);
    if (/\.(?:ba|z)?sh$|(?:^|\/)[^.]+$/.test(path)) scan(code, [file.root], ['']);
  }
  return { paths: [...paths], packageScripts: [...packageScripts.values()] };
}
