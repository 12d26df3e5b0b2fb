import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import { AGENT, RULE, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './cut-short';

const tester = testerFor(rule);

it('marks the dashes for Claude Code and Cursor, quoted or not', () =>
  tester.run({
    invalid: [AGENT, RULE].map((path) => ({
      ...withHeader(path, 'description: "a --- b"\nname: a'),
      findings: [{ line: 2, column: 17, endColumn: 20 }],
    })),
  }));
it('is silent for tools that look for a whole line, and where the parser is unknown', () =>
  tester.run({
    valid: ['.pi/skills/a/SKILL.md', '.github/skills/a/SKILL.md'].map((path) =>
      withHeader(path, 'description: a --- b\nname: a'),
    ),
  }));
