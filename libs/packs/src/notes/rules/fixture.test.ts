import fs from 'node:fs';
import { join } from 'node:path';
import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, test } from 'vitest';
import { NOTES_RULES } from './index';

const FIXTURE = join(__dirname, '../../../../../fixtures/notes');

const lintFixture = (change = (_root: string) => {}) =>
  withTree({}, async (root) => {
    fs.cpSync(FIXTURE, root, { recursive: true });
    change(root);
    return (await lint({ cwd: root, today: '2026-12-25' })).findings;
  });

test('each check fires once, on the note planted for it', async () => {
  const findings = await lintFixture();
  expect(findings.map(({ file, severity, rule }) => `${file} ${severity} ${rule}`)).toEqual([
    'agentlint.json info notes/provenance-count',
    'agentlint.json info notes/review-queue',
    'berth-sizes.md error notes/field-value',
    'crane-hours.md warning notes/provenance-missing',
    'dock-rates.md warning notes/missing-heading',
    'ferry-slots.md warning notes/ambiguous-link',
    'fuel-prices.md warning notes/stale',
    'gate-codes.md error notes/conflict-markers',
    'lost-property.md warning notes/orphan',
    'night-arrivals.md error notes/broken-link',
    'pilot-fees.md warning notes/rule-language',
    'storm-drill.md error notes/frontmatter',
    'tide-tables.md warning notes/awaiting-review',
    'tide-tables.md error notes/required-when',
  ]);
  const unplanted = NOTES_RULES.filter(({ id }) => !findings.some(({ rule }) => rule === id));
  expect(unplanted.map(({ id }) => id)).toEqual(['notes/uncommitted']);
});

test('the runbook is flagged once an agent is its author', async () => {
  const findings = await lintFixture((root) => {
    const path = join(root, 'release-runbook.md');
    fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('written_by: human', 'written_by: agent'));
  });
  expect(findings.filter(({ file }) => file === 'release-runbook.md').map(({ message }) => message)).toEqual([
    'this agent-written active note has rule-shaped language (always, in all cases, never)',
  ]);
});

test.each([
  ['schema', ['field-value']],
  ['required_when', ['required-when']],
  ['provenance', ['provenance-count', 'provenance-missing']],
  ['rule_language', ['rule-language']],
  ['review', ['awaiting-review', 'review-queue']],
  ['staleness', ['stale']],
  ['conflicts', ['conflict-markers']],
  ['links', ['ambiguous-link', 'broken-link', 'missing-heading']],
  ['orphans', ['orphan']],
])('switching off %s silences its rules and no other', async (check, rules) => {
  const left = await lintFixture((root) => {
    const config = JSON.parse(fs.readFileSync(join(root, 'agentlint.json'), 'utf8'));
    fs.writeFileSync(
      join(root, 'agentlint.json'),
      JSON.stringify({ ...config, checks: { ...config.checks, [check]: false } }),
    );
  });
  const gone = (await lintFixture()).filter(({ rule }) => !left.some((one) => one.rule === rule));
  expect(gone.map(({ rule }) => rule.replace('notes/', '')).sort()).toEqual(rules);
});
