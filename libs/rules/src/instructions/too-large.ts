import type { Problem, Reference, SourceFile } from '@agentlint/engine';
import {
  current,
  defineRule,
  kindOf,
  kindsWhere,
  usesTool,
  versionOf,
  type Fact,
  type HarnessKind,
  type Tool,
  type Toolbox,
} from '@agentlint/harness';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { PAST_LIMIT, type SizeLimit } from '@agentlint/harness/markdown/prose';
import { claudeDocs } from '../citations';

interface ToolLimit extends SizeLimit {
  readonly tool: Tool;
  readonly known: Fact<SizeLimit | undefined>;
}

const MIB = 1024 * 1024;

const gravestFirst = ({ tools }: Toolbox): ToolLimit[] =>
  tools
    .flatMap((tool) =>
      (tool.sizeLimits ?? []).flatMap((known) => {
        const newest = current(known, undefined);
        return newest ? { ...newest, tool, known } : [];
      }),
    )
    .sort((a, b) => PAST_LIMIT.indexOf(a.past) - PAST_LIMIT.indexOf(b.past));

const limitsOn = ({ id, toolbox }: HarnessKind): ToolLimit[] =>
  toolbox.derive(gravestFirst).filter(({ kinds }) => kinds.includes(id));

const passed: Reference<ToolLimit | undefined> = ({ file, workspace, config }) =>
  limitsOn(kindOf(file)).find(
    ({ tool, known, names, size, unit }) =>
      (unit === 'bytes' ? file.bytes : file.text.length) > size &&
      current(known, versionOf(file, tool.id)) !== undefined &&
      names?.test(file.name) !== false &&
      (tool.id === file.platform || usesTool(tool.id, file.root, workspace, config.platforms)),
  );

const ruleOf = (lines: number): string => `---\ntrigger: always_on\n---\n${'Keep changes small.\n'.repeat(lines)}`;

export default defineRule({
  id: 'instructions/too-large',
  severity: 'warning',
  kinds: kindsWhere((kind) => limitsOn(kind).length > 0),
  description:
    "A file is past a tool's size cap: 4 MiB for Claude Code (an error), 102,400 bytes for Cursor, 12,000 characters for Windsurf.",
  source: claudeDocs('memory'),
  references: { passed },
  examples: {
    wrong: { files: { '.windsurf/rules/style.md': ruleOf(601) } },
    right: { files: { '.windsurf/rules/style.md': ruleOf(2) } },
  },
  check({ file, references, report }) {
    if (references.passed) report({ ...problemOf(file, references.passed), help: 'Split it into smaller files.' });
  },
});

function problemOf(file: SourceFile, { tool: { name }, size, unit, past }: ToolLimit): Problem {
  const limit = unit === 'bytes' && size % MIB === 0 ? `${size / MIB} MiB` : `${size.toLocaleString('en-US')} ${unit}`;
  if (past === 'skips') {
    return { ...firstLineOf(file), severity: 'error', message: `the file is over ${limit}, so ${name} skips it` };
  }
  const kept = unit === 'bytes' ? Buffer.from(file.text).toString('utf8', 0, size).length : size;
  const place = { ...file.lines.rangeOfLine(file.lines.positionOf(kept).line), wholeFile: true } as const;
  if (past === 'cuts') return { ...place, message: `${name} cuts the file off in this line, at ${limit}` };
  if (past === 'may-cut') {
    const noun = kindOf(file).component?.noun ?? 'file';
    return {
      ...place,
      message: `the ${noun} passes ${name}'s limit of ${limit} in this line, so the rest may be lost`,
    };
  }
  const message = `the file passes ${limit} in this line, a size at which ${name} warns of poor performance`;
  return { ...place, severity: 'info', message };
}
