import type { StateBlock, Token } from 'markdown-it';
import { lazy } from '../lazy';
import { markdownIt } from './library';

export interface BlockListener {
  startBlock(line: number): void;
  mayBeBreak(line: number): boolean;
  addDefinition(): void;
  addToken(type: string, tag: string): void;
  addVerbatimLines(begin: number, end: number, indent: number): void;
}

type BlockRule = (state: StateBlock, line: number, end: number, silent: boolean) => boolean;

const listenerOf = (state: StateBlock): BlockListener => state.env.listener as BlockListener;

/** markdown-it's block parser, made to tell the `listener` in its environment what its tokens leave out. */
const blockParser = lazy(() => {
  const parser = markdownIt();
  const { ruler } = parser.block;
  ruler.before('table', 'start', (state, line) => {
    listenerOf(state).startBlock(line);
    return false;
  });
  const wrap = (name: string, alt: string[], wrapper: (rule: BlockRule) => BlockRule): void => {
    // The ruler does not hand out a rule by name; it is the one that goes missing when switched off.
    const all = ruler.getRules('');
    ruler.disable(name);
    const rule = all.find((candidate) => !ruler.getRules('').includes(candidate));
    if (rule) ruler.after(name, `wrapped_${name}`, wrapper(rule), { alt });
  };
  // A definition's token is made before its end is known.
  wrap('reference', [], (rule) => (state, line, end, silent) => {
    const found = rule(state, line, end, silent);
    if (found) listenerOf(state).addDefinition();
    return found;
  });
  wrap('hr', ['paragraph', 'reference', 'blockquote', 'list'], (rule) => (state, line, end, silent) => {
    return listenerOf(state).mayBeBreak(line) && rule(state, line, end, silent);
  });
  wrap('html_block', ['paragraph', 'reference', 'blockquote'], (rule) => (state, line, end, silent) => {
    try {
      return rule(state, line, end, silent);
    } catch (error) {
      // Its pattern for a tag runs out of stack on a million attributes.
      if (error instanceof RangeError) return false;
      throw error;
    }
  });
  return parser;
});

/** It keeps no tokens and no copy of any line. */
const listeningState = lazy(
  () =>
    class extends blockParser().block.State {
      private scratch: Token | undefined;

      override push(type: string, tag: string, nesting: number): Token {
        this.level += nesting;
        listenerOf(this).addToken(type, tag);
        return (this.scratch ??= new this.Token('', '', 0));
      }

      override getLines(begin: number, end: number, indent: number): string {
        listenerOf(this).addVerbatimLines(begin, end, indent);
        return '';
      }
    },
);

export function blockState(source: string, listener: BlockListener): StateBlock {
  return new (listeningState())(source, blockParser(), { listener }, []);
}
