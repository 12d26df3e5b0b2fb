import type { SourceFile } from '@agentlint/engine';
import { describe, outcomeOf, type Outcome } from '../fact';
import { toolNameOf } from '../toolbox';
import { hooksOf } from './view';

export const isGuard = (file: SourceFile, event: string): boolean =>
  hooksOf(file).dialect.events.get(event)?.guards === true;

/** What the tool does with a hook that its schema rejects. Where its kind does not say, that is in doubt. */
export function invalidHookOutcome(file: SourceFile, event: string): Outcome {
  return invalidOutcome(file, isGuard(file, event));
}

/** The same for what holds the hooks. `mayGuard` says that a guard may be lost with it. */
export function invalidTableOutcome(file: SourceFile, mayGuard: boolean): Outcome {
  return outcomeOf(file, 'invalid-hook-table', 'hook') ?? invalidOutcome(file, mayGuard);
}

function invalidOutcome(file: SourceFile, guards: boolean): Outcome {
  return (
    (guards ? outcomeOf(file, 'invalid-guard-hook', 'hook') : undefined) ??
    outcomeOf(file, 'invalid-hook', 'hook') ??
    describe({ cost: 'entry-dropped', unconfirmed: true }, toolNameOf(file), 'hook')
  );
}

/** For an object in an event's list that has no list of handlers. */
export const bareGroupOutcome = (file: SourceFile, event: string): Outcome =>
  outcomeOf(file, 'group-without-hooks', 'hook') ?? invalidHookOutcome(file, event);
