import type { SourceFile } from '@agentlint/engine';
import type { Malformed } from '@agentlint/harness/plugins/dialects';
import { manifestsOf } from '@agentlint/harness/plugins/manifests';
import { entriesOf, entryOf, quote, stringAt, valueAt, type Node, type Range } from '@agentlint/syntax';
import { LONGEST_SOURCE_TIMEOUT } from './shapes';

/** `key` is the manifest's own key under which it lies. */
type Fault = readonly [at: Range, subject: string, needed: string, key?: string];

export function* malformedIn(file: SourceFile): Generator<Malformed> {
  for (const { node, isEntry, prefix } of file.derive(manifestsOf)) {
    const faults = [...faultsIn(node), ...(isEntry ? faultsInSource(valueAt(node, 'source')) : [])];
    for (const [at, subject, needed, key = 'source'] of faults) {
      yield { at, path: prefix + key, subject, fact: `must be ${needed}`, help: `Write ${needed}.` };
    }
  }
}

function* faultsIn(manifest: Node): Generator<Fault> {
  const homepage = stringAt(manifest, 'homepage');
  if (homepage && !URL.canParse(homepage.value))
    yield [homepage, "'homepage'", "a whole address, with 'https://'", 'homepage'];
  for (const { key, keyRange } of entriesOf(valueAt(manifest, 'userConfig'))) {
    if (!/^[A-Z_a-z]\w*$/.test(key))
      yield [
        keyRange,
        `the option ${quote(key)}`,
        'a name of letters, digits and underscores, with no digit first',
        'userConfig',
      ];
  }
  for (const { key, keyRange, value } of entriesOf(valueAt(manifest, 'commands'))) {
    if (value.type === 'map' && !entryOf(value, 'source') === !entryOf(value, 'content'))
      yield [keyRange, `the command ${quote(key)}`, "an object with exactly one of 'source' and 'content'", 'commands'];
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
