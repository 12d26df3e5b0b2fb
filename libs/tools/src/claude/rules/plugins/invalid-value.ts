import { defineRule } from '@agentlint/harness';
import { entriesOf, entryOf, quote, rangeOf, stringAt, valueAt, type Node, type Range } from '@agentlint/syntax';
import { manifestsOf } from '../../plugins/manifests';
import { LONGEST_SOURCE_TIMEOUT, MANIFEST_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { plugin } from './examples';
import { effectOf, reportIn } from './view';

type Fault = readonly [at: Range, subject: string, needed: string];

export default defineRule({
  id: 'plugins/invalid-value',
  severity: 'error',
  kinds: MANIFEST_KINDS,
  description:
    "A manifest's homepage, option name, inline command, or a source's commit, address or timeout is malformed.",
  source: claudeDocs('plugins/manifest-reference'),
  examples: { wrong: plugin({ homepage: 'example.com/kit' }), right: plugin({ homepage: 'https://example.com/kit' }) },
  check(context) {
    for (const { node, isEntry } of context.file.derive(manifestsOf)) {
      for (const [at, subject, needed] of [
        ...faultsIn(node),
        ...(isEntry ? faultsInSource(valueAt(node, 'source')) : []),
      ]) {
        const message = `${subject} must be ${needed}, so ${effectOf(context.file)}`;
        reportIn(context, { ...rangeOf(at), message, help: `Write ${needed}.` });
      }
    }
  },
});

function* faultsIn(manifest: Node): Generator<Fault> {
  const homepage = stringAt(manifest, 'homepage');
  if (homepage && !URL.canParse(homepage.value)) yield [homepage, "'homepage'", "a whole address, with 'https://'"];
  for (const { key, keyRange } of entriesOf(valueAt(manifest, 'userConfig'))) {
    if (!/^[A-Z_a-z]\w*$/.test(key))
      yield [keyRange, `the option ${quote(key)}`, 'a name of letters, digits and underscores, with no digit first'];
  }
  for (const { key, keyRange, value } of entriesOf(valueAt(manifest, 'commands'))) {
    if (value.type === 'map' && !entryOf(value, 'source') === !entryOf(value, 'content'))
      yield [keyRange, `the command ${quote(key)}`, "an object with exactly one of 'source' and 'content'"];
  }
}

function* faultsInSource(source: Node | undefined): Generator<Fault> {
  const type = stringAt(source, 'source')?.value ?? '';
  const [sha, sha256, url] = ['sha', 'sha256', 'url'].map((key) => stringAt(source, key));
  const timeout = valueAt(source, 'timeout');
  if (['github', 'url', 'git-subdir'].includes(type) && sha && !/^[\da-f]{40}$/.test(sha.value))
    yield [sha, "'sha'", 'a full commit hash of 40 lowercase hexadecimal digits'];
  if (type === 'archive' && sha256 && !/^[\da-f]{64}$/i.test(sha256.value))
    yield [sha256, "'sha256'", '64 hexadecimal digits'];
  if (type === 'archive' && url && !/^https:\/\//i.test(url.value))
    yield [url, "an archive's 'url'", 'an https address'];
  if (
    type === 'command' &&
    timeout?.type === 'number' &&
    !(timeout.value >= 1 && timeout.value <= LONGEST_SOURCE_TIMEOUT)
  )
    yield [timeout, "'timeout'", `from 1 to ${LONGEST_SOURCE_TIMEOUT} seconds`];
}
