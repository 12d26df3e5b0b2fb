import type { RuleInfo, SourceFile } from '@agentlint/engine';
import type { PythonModule } from '@agentlint/syntax';

/** It may follow another remark, as in `# type: ignore # noqa`. Words after the codes are a reason. */
const NOQA = /#\s*noqa\b(?:\s*:([^#]*))?/i;

const tables = new WeakMap<PythonModule, ReadonlyMap<number, readonly string[] | 'all'>>();

/** Whether the line at `offset` has a bare `# noqa`, or one that names the rule. */
export function isExcused(
  rule: Pick<RuleInfo, 'id' | 'alias'>,
  offset: number,
  { lines }: SourceFile,
  module: PythonModule,
): boolean {
  let byLine = tables.get(module);
  if (!byLine) {
    const entries = module.comments.flatMap(({ start, text }) => {
      const match = NOQA.exec(text);
      return match ? [[lines.positionOf(start).line, match[1]?.split(/[\s,]+/) ?? 'all'] as const] : [];
    });
    tables.set(module, (byLine = new Map(entries)));
  }
  const names = byLine.get(lines.positionOf(offset).line) ?? [];
  return names === 'all' || names.some((name) => name.toUpperCase() === rule.alias || name === rule.id);
}
