import type { Decoded } from '../encoding';
import { LimitError } from '../limits';
import type { SyntaxProblem } from '../range';
import { recode } from './coding';
import { faultIn } from './fault';
import { layOut } from './layout';
import { withTree } from './parser';
import { Reader } from './reader';
import { withoutOddSubscripts } from './subscripts';
import type { ParsedPython } from './types';

export { loadPythonParser } from './parser';
export type * from './types';

/** Needs `loadPythonParser`. Offsets are into `source.text`. Throws a {@link LimitError} for too deep a nesting. */
export function parsePython(source: Pick<Decoded, 'text' | 'encoding'>): ParsedPython {
  const recoded = recode(source);
  if ('message' in recoded) return { problem: recoded };
  const { text, place } = recoded;
  const refuse = ({ start, end, message }: SyntaxProblem): ParsedPython => ({
    problem: { start: place(start), end: place(end), message },
  });

  try {
    const layout = layOut(text);
    if ('message' in layout) return refuse(layout);
    const reader = new Reader(layout, place);
    const parsed = withTree(layout.code, (root) => (root.hasError ? undefined : reader.read(root)));
    if (parsed) return parsed;
    const code = withoutOddSubscripts(layout);
    return withTree(code, (root) => (root.hasError ? refuse(faultIn(root, { ...layout, code })) : reader.read(root)));
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(error.message, place(error.offset)) : error;
  }
}
