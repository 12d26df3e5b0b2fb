import { expect, it } from 'vitest';
import { recorded } from './record';
import { digestOf, predicted } from './sent';
import { STARTS, titleOf } from './starts';

it.each(STARTS.map((start) => [titleOf(start), start.version, start]))(
  '%s: agentlint context lists what %s sent',
  async (_title, _version, start) => {
    const { digest, ...sent } = recorded(start) ?? {};
    expect(digest, 'run `npm run conformance -- --only layouts`').toBe(digestOf(start));
    expect(await predicted(start)).toEqual(sent);
  },
);
