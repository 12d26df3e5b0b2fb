import { compareText } from '@agentlint/engine';
import { withTree } from '@agentlint/testing';
import { wideTree } from '@agentlint/testing/wide-tree';
import { expect, it, vi } from 'vitest';
import { openSession } from '../catalog';

const sorted = (entries) => entries.toSorted((a, b) => compareText(a.path ?? a.file, b.path ?? b.file));

it('finds the same when it searches chunk by chunk as when it searches first', () =>
  withTree(wideTree(), async (root) => {
    const whole = openSession({ root });
    const found = whole.discover();
    const results = await whole.checkHere(found.subjects);

    const chunked = openSession({ root });
    const [search, check] = [vi.spyOn(chunked, 'searchHere'), vi.spyOn(chunked, 'checkHere')];
    const checked = await chunked.discoverAndCheck({ folders: [''] }, { workers: 0 });

    expect(search.mock.calls.flatMap(([folders]) => folders)).toContain('packages/p7');
    // The one huge folder is shared out again.
    expect(Math.max(...check.mock.calls.map(([subjects]) => subjects.length))).toBeLessThanOrEqual(256);
    expect(sorted(checked.results)).toEqual(results);
    expect(sorted(checked.skipped)).toEqual(sorted(found.skipped));
    expect(checked.failures).toEqual(found.failures);
    expect([found.skipped.length, found.failures.length]).toEqual([2, 1]);
  }));
