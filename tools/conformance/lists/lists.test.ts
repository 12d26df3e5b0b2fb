import { certainName } from '@agentlint/engine';
import { describe, expect, it } from 'vitest';
import { DRIVERS } from '../drivers';
import { DIFFERENCES } from './differences';
import { namesIn } from './json-schema';
import { byTitle } from './lists';
import { ourList } from './ours';
import { changesBetween, recordedLists } from './record';

describe.each(Object.keys(DRIVERS))('the lists of %s', (tool) => {
  const { version, lists } = recordedLists(tool);
  const pairs = Object.entries(lists).flatMap(([title, theirs]) => {
    const ours = ourList(tool, title);
    return ours ? [{ title, theirs, ...ours }] : [];
  });
  const explained = (side) =>
    (DIFFERENCES[tool] ?? [])
      .flatMap(
        (one) =>
          one[side]
            ?.trim()
            .split(/\s+/)
            .map((name) => `${one.list}: ${name}`) ?? [],
      )
      .sort();

  it('are those of the pinned version, and have counterparts', () => {
    expect(version).toBe(DRIVERS[tool].pinned);
    expect(pairs.map(({ title }) => title)).toEqual(expect.arrayContaining(['keys', 'server fields']));
  });

  it('hold no name that is reported as unknown', () => {
    const reported = pairs.flatMap(({ title, theirs, names, reports }) =>
      theirs
        .filter((name) => !names.includes(name))
        .filter((name) => reports === 'all' || (reports === 'near-misses' && certainName(name, names)))
        .map((name) => `${title}: ${name}`),
    );
    expect(reported.sort()).toEqual(explained('refused'));
  });

  it('lack no name that is accepted without a reason', () => {
    const beyond = pairs.flatMap(({ title, theirs, names }) =>
      names.filter((name) => !theirs.includes(name)).map((name) => `${title}: ${name}`),
    );
    expect(beyond.sort()).toEqual(explained('accepted'));
  });
});

it('reads keys and closed lists of values from a schema', () => {
  const schema = {
    properties: { mode: { $ref: '#/modes' }, theme: { anyOf: [{ const: 'dark' }, { type: 'string' }] } },
    additionalProperties: { properties: { on: { type: 'boolean' } } },
    modes: { anyOf: [{ enum: ['a', 'b'] }, { const: 'c' }, { const: false }] },
  };
  expect(namesIn(schema, '#')).toEqual({
    keys: { '': ['mode', 'theme'], '*': ['on'] },
    values: { mode: ['a', 'b', 'c'] },
  });
});

it('takes an empty list for a failure to read it', () => {
  expect(() => byTitle({ keys: {}, values: {}, serverFields: ['url'] })).toThrow('found no keys');
});

it('names what a version added and removed', () => {
  const changes = changesBetween({ keys: ['a', 'b'], same: ['a'], gone: ['a'] }, { keys: ['b', 'c'], same: ['a'] });
  expect(changes).toEqual(['keys: +c -a', 'gone: -a']);
});
