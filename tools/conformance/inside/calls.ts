import type { Driver } from '../drivers/driver';
import type { Call, NativeCall, Verdict } from '../observation';
import type { CallResult } from './protocols';

function translate(call: Call, { calls }: Driver): NativeCall {
  if ('shell' in call) return calls.shell(call.shell);
  if ('read' in call) return calls.read(`{{ROOT}}/${call.read}`);
  return 'write' in call ? calls.write(`{{ROOT}}/${call.write}`, 'written') : call;
}

export function nativeCall(call: Call, driver: Driver, root: string): NativeCall {
  return JSON.parse(JSON.stringify(translate(call, driver)).replaceAll('{{ROOT}}', root)) as NativeCall;
}

export function verdictOn(result: CallResult | undefined, { refusals }: Driver): Verdict {
  if (!result) return 'not-run';
  if (result.failed === false) return 'ran';
  return refusals.find(([, pattern]) => pattern.test(result.text))?.[0] ?? (result.failed ? 'error' : 'ran');
}
