import type { SourceFile } from '@agentlint/engine';
import { describe, outcomeOf, toolNameOf, type Outcome } from '@agentlint/harness';

/** What the tool does with a hook that its schema rejects. Where its kind does not say, that is in doubt. */
export function invalidHookOutcome(file: SourceFile): Outcome {
  return (
    outcomeOf(file, 'invalid-hook', 'hook') ??
    describe({ cost: 'entry-dropped', unconfirmed: true }, toolNameOf(file), 'hook')
  );
}
