import { expect, it } from 'vitest';
import { byVersion, consequenceIn, current } from './fact';

const source = { title: 'A run' };
const DROPPED = { cost: 'file-dropped' };
const eased = byVersion(source, { until: '2.1.30', value: DROPPED }, { since: '2.1.112', value: undefined });
const tightened = byVersion(source, { until: '2.1.30', value: undefined }, { since: '2.1.112', value: DROPPED });

it.each([
  [undefined, undefined],
  ['1.0.0', DROPPED],
  ['2.1.9', DROPPED],
  ['2.1.30', DROPPED],
  ['2.1.112-beta.1', undefined],
  ['10.0.0', undefined],
])('compares version %s by its numbers', (version, value) => {
  expect(current(eased, version)).toBe(value);
  expect(consequenceIn(eased, version)).toBe(value);
});

it('is not sure of a loss between two versions that were seen to differ', () => {
  expect(consequenceIn(eased, '2.1.50')).toEqual({ ...DROPPED, unconfirmed: true });
  expect(consequenceIn(tightened, '2.1.50')).toEqual({ ...DROPPED, unconfirmed: true });
});
