import { expect, it } from 'vitest';
import { DRIVERS } from '../drivers';
import { SYNC_CASES, synced, titleOf } from './cases';
import { missingFrom, recorded } from './run';

it.each(SYNC_CASES.map((one) => [titleOf(one), one]))(
  '%s: it had the instructions and the skill',
  async (title, one) => {
    const entry = recorded()[title];
    const { digest } = await synced(one);
    expect(entry, 'run `npm run conformance -- --only "^sync"`').toMatchObject({
      digest,
      version: DRIVERS[one.tool].pinned,
    });
    expect(missingFrom(entry, one)).toEqual([]);
  },
);
