import { withTree } from '@agentlint/testing';
import { expect, it, vi } from 'vitest';
import { Session, withRevision } from '../index';

const KIND = { id: 'probe', syntax: 'text', patterns: ['PROBE'] };
const RULE = {
  id: 'a/b',
  severity: 'warning',
  kinds: 'all',
  check: ({ file, report }) => void (file.text === 'bad' && report({ start: 0, end: 1, message: 'bad' })),
};

function withProbe(text, use) {
  const note = vi.fn(({ workspace }) => workspace.read('NOTE'));
  const adding =
    (words) =>
    (problem, { resolve }) => ({ ...problem, message: `${problem.message} ${words(resolve)}` });
  const noting = withRevision(RULE, { references: [note], revise: adding((resolve) => resolve(note)) });
  const rules = [withRevision(noting, { revise: adding(() => 'last') })];
  const catalog = { kinds: [KIND], scopes: [], rules, views: [], stateWriters: [], validateConfig: () => [] };
  return withTree({ files: { PROBE: text, NOTE: 'noted' } }, (root) => {
    const session = new Session(catalog, { root, today: '2026-01-02', record: true }, undefined);
    return use(session, session.discover().subjects, note);
  });
}

it('takes a problem through the revisions in turn', () =>
  withProbe('bad', async (session, subjects) => {
    const [{ diagnostics }] = await session.checkHere(subjects);
    expect(diagnostics).toMatchObject([{ message: 'bad noted last' }]);
  }));

it("resolves nothing for a clean file, and yet has the revision's files in its footprint", () =>
  withProbe('good', async (session, subjects, note) => {
    await session.checkHere(subjects);
    expect(note).not.toHaveBeenCalled();
    expect((await session.trace(subjects)).footprint.paths).toContain('NOTE');
  }));

it("keeps the rules' order at one place, whatever switches them on, since the first fix there wins", () => {
  const when = () => true;
  const rules = [{ id: 'a/first', when }, { id: 'a/second' }, { id: 'a/third', when }].map((one) => ({
    ...RULE,
    ...one,
  }));
  const catalog = { kinds: [KIND], scopes: [], rules, views: [], stateWriters: [], validateConfig: () => [] };
  return withTree({ files: { PROBE: 'bad' } }, async (root) => {
    const session = new Session(catalog, { root, today: '2026-01-02' }, undefined);
    const [{ diagnostics }] = await session.checkHere(session.discover().subjects);
    expect(diagnostics.map(({ rule }) => rule)).toEqual(['a/first', 'a/second', 'a/third']);
  });
});
