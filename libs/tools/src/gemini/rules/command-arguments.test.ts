import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './command-arguments';

const tester = testerFor(rule);
const command = (prompt) => ({ files: { '.gemini/commands/go.toml': `prompt = """\r\n${prompt}\r\n"""\r\n` } });

it('reports and replaces the other forms', async () => {
  const tree = command('Explain $ARGUMENTS and {{ args }}.');
  expect(await tester.marked(tree)).toEqual(['$ARGUMENTS', '{{ args }}']);
  expect(await tester.fixed(tree)).toEqual(command('Explain {{args}} and {{args}}.').files);
});

it('accepts a mention beside the right form', async () => {
  expect(await tester.findings(command('Port {{args}}, and keep its $ARGUMENTS.'))).toEqual([]);
});

it('does not hand the arguments to a shell by itself', async () => {
  expect(await tester.fixed(command('!{grep $ARGUMENTS}'))).toEqual({});
});
