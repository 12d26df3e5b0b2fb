import { testerFor } from '@agentlint/testing';
import { it } from 'vitest';
import { COMMAND, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-name';

const tester = testerFor(rule);

it("adds the file's name under the strict preset", async () => {
  const [without, named] = [withHeader(COMMAND, 'description: Ships a release'), withHeader(COMMAND, SKILL_HEADER)];
  await tester.run(
    { valid: [named], invalid: [{ ...without, findings: [{ severity: 'error', line: 1 }], fixed: named.files }] },
    { preset: 'strict' },
  );
});
