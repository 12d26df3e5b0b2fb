import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { findSecrets, maskSecrets, textOf } from '../index';

const random = (length: number, seed = 0) =>
  createHash('shake256', { outputLength: 2 * length })
    .update(`${seed}`)
    .digest('base64')
    .replace(/[^A-Za-z\d]/g, '')
    .slice(0, length);
const hex = createHash('sha1').update('a').digest('hex');
const jwt = (claims: object) =>
  `${[{ alg: 'HS256' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.${random(43)}`;
const pem = (body: string) => ['BEGIN', 'END'].map((word) => `-----${word} RSA PRIVATE KEY-----`).join(body);
const found = (text: string) => findSecrets(text).map((secret) => [secret.label, textOf(text, secret)]);

test.each([
  ['a GitHub token', `ghp_${random(36)}`],
  ['a GitLab token', `glpat-${random(20)}`],
  ['an Anthropic API key', `sk-ant-api03-${random(90)}`],
  ['an OpenAI API key', `sk-proj-${random(90)}`],
  ['an AWS access key', `AKIA${random(16).toUpperCase()}`],
  ['a Google API key', `AIza${random(35)}`],
  ['a Slack token', `xoxb-${2 ** 40}-${3 ** 25}-${random(24)}`],
  ['a Stripe key', `sk_live_${random(24)}`],
  ['an npm token', `npm_${random(36)}`],
  ['a Hugging Face token', `hf_${random(34)}`],
  ['a JSON Web Token', jwt({ sub: 'u-81' })],
  ['a private key', pem(`\n${random(64)}\r\n${random(64, 1)}\n`)],
  ['a private key', pem(`\\n${random(64)}\\n${random(64, 1)}\\n`)],
])('finds %s wherever it stands (%#)', (label, secret) => {
  for (const place of ['§', 'Use § here.', '"TOKEN": "${TOKEN:-§}"', 'https://a.io/?token=§&b=1', '"a\\n§"']) {
    expect(found(place.replace('§', secret))).toEqual([[label, secret]]);
  }
});

test.each([
  ['export API_KEY=§', random(32)],
  ['"clientSecret": "§",', hex],
  ["api_key = '§'", random(24)],
  ['token: §', '3f2b8c1e-9d4a-4e7b-a6c5-0b1d2e9f8a73'],
  ['"${API_KEY:-§}"', random(32)],
  ['["--api-key",\n  "§"]', random(32)],
  ['run --token § now', random(32)],
  ['https://a.io/mcp?key=§&b=1', random(32)],
  ['"Authorization": "Bearer §"', random(32)],
  ['"DB_PASSWORD": "§"', `${random(9, 2)}&;${random(9, 3)}`],
  ['postgres://app:§@db.corp.io/main', random(14)],
])('finds the value in %j', (place, secret) => {
  expect(found(place.replace('§', secret)).map(([, text]) => text)).toEqual([secret]);
});

test.each([
  `ghp_${'x'.repeat(36)}`,
  `ghp_${'1234567890abcdef'.repeat(3)}`,
  `ghp_${random(30)}...`,
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  'sk-ant-api03-put-the-key-from-the-console-right-here',
  `Bearer ${jwt({ sub: '1234567890', name: 'John Doe' })}`,
  pem('\nMIIEvQIBADANBg...\n'),
  'API_KEY=YOUR_API_KEY_GOES_HERE_123',
  '"token": "${GITHUB_TOKEN_FOR_S3_V2}"',
  'password: op://vault7/db2prod/password',
  'const token = base64UrlEncode2x(payload)',
  'api_key = settings.oauth2.k8sApiKey',
  'secret: prod-db2-credentials-eu1',
  'private_key: /etc/ssl/k8s/a1f9c3e7.pem',
  `commit ${hex}, "sha": "${hex}"`,
  `"nextPageToken": "${random(32)}"`,
  `PUBLIC_API_KEY=${random(32)}`,
  'postgres://user:password@localhost/db',
  'postgres://user:${DB_PASSWORD_2}@db.corp.io/db',
  'https://registry.io:8443/scope/name2@latest',
])('passes over look-alike %#', (text) => {
  expect(found(text)).toEqual([]);
});

test('misses few random values', () => {
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  const missed = (make: (seed: number) => string) =>
    seeds.filter((seed) => findSecrets(make(seed)).length === 0).length;
  expect(missed((seed) => `ghp_${random(36, seed)}`)).toBeLessThanOrEqual(2);
  expect(missed((seed) => `API_KEY=${random(32, seed)}`)).toBeLessThanOrEqual(30);
});

test('masking keeps the length and the line ends', () => {
  const key = pem(`\r\n${random(64)}\r\n`);
  expect(maskSecrets(`a ghp_${random(36)} b\n${key}`)).toBe(`a ${'*'.repeat(40)} b\n${key.replace(/[^\r\n]/g, '*')}`);
});

test('finds a token inside a word of megabytes', () => {
  const token = `ghp_${random(36)}`;
  expect(found(`${'a1'.repeat(32_760)},${token},${'a1'.repeat(4_000_000)}`)).toEqual([['a GitHub token', token]]);
});

test("tells Supabase's public key from its service key", () => {
  const header = (role: string) => `curl -H "Authorization: Bearer ${jwt({ iss: 'supabase', role })}"`;
  expect(found(header('anon'))).toEqual([]);
  expect(found(header('service_role'))).toHaveLength(1);
});

test.each([
  'Password = "Gr3atP@ssw0rd!"',
  'secret = W1f1_S3cr3t_K3y_9!',
  `Bearer ${jwt({ exp: 1600000000 }).replace(/[^.]+$/, 'tampered')}`,
])('takes %s for made up', (text) => expect(found(text)).toEqual([]));

test("tells a site's search key from a key for a server", () => {
  expect(found(`https://a.algolia.net/1/indexes?x-algolia-api-key=${random(32)}&page=1`)).toEqual([]);
  expect(found(`ALGOLIA_API_KEY=${random(32)}`)).toHaveLength(1);
});
