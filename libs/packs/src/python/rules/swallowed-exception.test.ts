import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { tides, withMethod, withTool } from './example';
import rule from './swallowed-exception';

const tester = testerFor(rule);
const handling = (clause) => `def a(self):\n  try: b()\n  ${clause}`;

it.each([
  ['a bare handler', withTool(handling('except: ...')), ['except']],
  [
    'an empty answer',
    withMethod(handling('except (OSError, Exception) as e: return []')),
    ['except (OSError, Exception) as e'],
  ],
  ['an empty string', withTool(handling('except BaseException: return ""')), ['except BaseException']],
])('marks %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual(marked);
});

it.each([
  ['a narrow handler', withTool(handling('except KeyError: pass'))],
  ['a handler that logs', withTool(handling('except Exception: log(); return None'))],
  ['an answer that says so', withTool(handling('except Exception: return "failed"'))],
  ['other functions', tides({ 'a.py': handling('except: pass') })],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
