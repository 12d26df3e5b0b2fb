import { testerFor } from '@agentlint/testing';
import { COMMAND } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './argument-index';

const tester = testerFor(rule);
const command = (body) => ({ files: { [COMMAND]: `---\nargument-hint: [issue] [priority]\n---\n${body}\n` } });
it('reports a count from 1 once', async () => {
  expect(await tester.marked(command('Fix issue $1 with priority $2.'))).toEqual(['$1']);
});
it('accepts a count from 0, prices and shell code', () =>
  tester.run({
    valid: ['Fix $0 with $1.', 'Use priority $1.', 'It costs $1 or $2.50.', "Run `awk '{print $1, $2}'`."].map(command),
  }));
