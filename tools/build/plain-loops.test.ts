import { join } from 'node:path';
import { withTree } from '@agentlint/testing';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { applyEdits } from '../../libs/syntax/src/edits';
import { FLAT_MAP, plainLoopsIn } from './plain-loops';

/** Each is the body of a function, and says whether the build should rewrite it. */
const CASES = [
  ['a loop', 'let sum = 0; for (const n of [1, 2, 3]) sum += n; return sum;', true],
  [
    'a list that grows meanwhile',
    'const all = [1]; for (const n of all) if (n < 4) all.push(n + 1); return all;',
    true,
  ],
  [
    'a list that is made once',
    'let made = 0; const make = () => [++made, 0]; for (const _ of make()); return made;',
    true,
  ],
  ['closures', 'const all = []; for (const n of [1, 2]) all.push(() => n); return all.map((one) => one());', true],
  [
    'labels and nested loops',
    'const all = []; outer: for (const a of [1, 2, 3]) for (const b of [1, 2]) { if (b > a) continue outer; if (a > 2) break outer; all.push([a, b]); } return all;',
    true,
  ],
  ['an else after a loop', "if (Date.now() < 0) for (const n of [1]) return n; else return 'other';", true],
  ['a name that the body declares again', 'for (const n of [1]) { const n = 2; return n; }', true],
  [
    'a pattern in a loop',
    'for (const [a, [b, c = 3] = [9]] of [[1, [2]]] as [number, number[]?][]) return [a, b, c];',
    true,
  ],
  ['a match', "const [whole, part = 'none'] = /a(b)?/.exec('a') ?? []; return [whole, part];", true],
  ['a parameter', 'return [[1, 2]].map(([a, b]) => [b, a]);', true],
  ['flatMap', '[1, 2].forEach(String); return [1, 2, 3].flatMap((n, at) => (n > 2 ? n : [[n], at]) as unknown);', true],
  ['flatMap in a chain', 'return [[1], [2]].flatMap((n) => n).flatMap((n) => [n, n].flatMap((m) => m * 2));', true],
  [
    'a set',
    'let sum = 0; for (const n of new Set([1, 2])) sum += n; const [first] = new Set([4]); return sum + first!;',
    false,
  ],
  [
    'a string',
    "const [first] = '😀a'; const all = []; for (const one of '😀') all.push(one); return [first, all];",
    false,
  ],
  ['a list or a set', 'const all = new Set([1]) as Set<number> | number[]; for (const n of all) return n;', false],
  ['a value of any type', 'for (const n of new Set([1]) as any) return n;', false],
  ['a rest and a hole', 'const [a, ...rest] = [1, 2, 3]; const [, b] = rest; return [a, b];', false],
  ['an optional flatMap', 'const all = undefined as number[] | undefined; return all?.flatMap((n) => n);', false],
];

const run = (code) =>
  new Function(`${FLAT_MAP.replace('export ', '')} ${ts.transpile(code, { target: 'esnext' })}; return run();`)();
const codeOf = (body) => `function run() { ${body} }`;
const built = new Map();

beforeAll(() => {
  const files = Object.fromEntries(CASES.map(([, body], index) => [`${index}.ts`, codeOf(body)]));
  return withTree({ files }, (root) => {
    const paths = Object.keys(files).map((name) => join(root, name));
    const program = ts.createProgram(paths, { strict: true, lib: ['lib.es2023.d.ts'], types: [] });
    for (const source of paths.map((path) => program.getSourceFile(path))) {
      built.set(source.text, applyEdits(source.text, plainLoopsIn(source, program.getTypeChecker())));
    }
  });
});

it.each(CASES)('keeps the meaning of %s', (_, body, isRewritten) => {
  const [before, after] = [codeOf(body), built.get(codeOf(body))];
  expect(run(after)).toEqual(run(before));
  if (isRewritten) expect(after).not.toMatch(/ of |\.flatMap|const \[|\]\) =>/);
  else expect(after).toBe(before);
});
