import type { Decoded } from '../encoding';
import type { SyntaxProblem } from '../range';
import { codeOf } from './coding';
import { faultIn } from './fault';
import { layOut } from './layout';
import { withTree } from './parser';
import { Reader } from './reader';
import { withoutOddSubscripts } from './subscripts';
import type { ParsedPython } from './types';

export { declaresLegacyEncoding } from './coding';
export { loadPythonParser } from './parser';
export type * from './types';

/** Needs `loadPythonParser`. Offsets are into `source.text`. Throws a `LimitError` past a limit. */
export function parsePython(source: Pick<Decoded, 'text' | 'encoding'>): ParsedPython {
  const text = codeOf(source);
  if (typeof text !== 'string') return { problem: text };
  const refuse = ({ start, end, message }: SyntaxProblem): ParsedPython => ({ problem: { start, end, message } });
  const layout = layOut(text);
  if ('message' in layout) return refuse(layout);
  const reader = new Reader(layout);
  const parsed = withTree(layout.code, (root) => (root.hasError ? undefined : reader.read(root)));
  if (parsed) return parsed;
  const code = withoutOddSubscripts(layout);
  return withTree(code, (root) => (root.hasError ? refuse(faultIn(root, { ...layout, code })) : reader.read(root)));
}
