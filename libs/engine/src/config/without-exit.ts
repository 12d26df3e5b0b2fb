import { lazy } from '@agentlint/syntax';

interface Call {
  refusal?: Error;
  ended?: boolean;
}

const calls = lazy(
  () => new (require('node:async_hooks') as typeof import('node:async_hooks')).AsyncLocalStorage<Call>(),
);
let guard: typeof process.exit | undefined;

// The guard stays once it is set, since code can keep `exit` under another name or call it from a timer. It lets through
// every call but those that come from within `withoutExit`. A host, such as a test runner, may put its own in its place.
function guardExit(): void {
  if (process.exit === guard) return;
  const exit = process.exit.bind(process);
  process.exit = guard = ((...code) => {
    const call = calls().getStore();
    if (!call) return exit(...code);
    // Nothing is left to catch an error, which would end the process after all.
    if (call.ended) return process.emitWarning('a custom rule called process.exit after it had run, which is ignored');
    throw (call.refusal ??= new Error('it called process.exit'));
  }) as typeof process.exit;
  (require('node:module') as typeof import('node:module')).syncBuiltinESMExports();
}

/** Runs a custom rule's code. A call of `process.exit` in it is an error, even if the code catches that error. */
export function withoutExit<T>(work: () => T): T {
  guardExit();
  const call: Call = {};
  const accept = <Value>(value: Value): Value => {
    if (call.refusal) throw call.refusal;
    return value;
  };
  let pending = false;
  try {
    const outcome = calls().run(call, work);
    if (!(outcome instanceof Promise)) return accept(outcome);
    pending = true;
    return outcome.then(accept).finally(() => (call.ended = true)) as T;
  } finally {
    call.ended = !pending;
  }
}
