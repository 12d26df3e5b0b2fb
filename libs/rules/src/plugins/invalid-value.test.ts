import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './invalid-value';

const tester = testerFor(rule);

it('reports malformed values of a manifest', async () => {
  const keys = {
    homepage: 'example.com',
    userConfig: { 'api-key': {} },
    commands: { a: {}, b: { source: './b.md', content: 'Go' }, c: { content: 'Go' } },
  };
  expect(await tester.marked(plugin(keys))).toEqual(['"example.com"', '"api-key"', '"a"', '"b"']);
});

it.each([
  [{ source: 'github', repo: 'a/b', sha: 'abc1234' }, ['"abc1234"']],
  [{ source: 'github', repo: 'a/b', sha: 'a1'.repeat(20) }, []],
  [{ source: 'archive', url: 'http://example.com/a.zip', sha256: 'ab' }, ['"http://example.com/a.zip"', '"ab"']],
  [{ source: 'url', url: 'git@example.com:a.git' }, []],
  [{ source: 'command', command: 'fetch', timeout: 5000 }, ['5000']],
  [{ source: 'command', command: 'fetch', timeout: 600 }, []],
])('checks the source %j', async (source, marked) => {
  expect(await tester.marked(listing({ source }))).toEqual(marked);
});
