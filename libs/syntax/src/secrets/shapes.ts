import { lazy } from '../lazy';
import { isPlaceholder, shareOfWords } from './randomness';
import type { Secret } from './types';

const JWT_PREFIX = /(?<!_|[\w-]-)eyJ[\w-]{10,}\.eyJ[\w-]{10,}\./;

/** A label, the prefix that gives the issuer away, and the random part. */
const SHAPES: readonly (readonly [string, RegExp, RegExp])[] = [
  ['a GitHub token', /gh[pousr]_/, /[A-Za-z\d]{30,}/],
  ['a GitHub token', /github_pat_/, /\w{50,}/],
  ['a GitLab token', /gl(?:pat|dt|rt|ptt|cbt|oas)-/, /[\w-]{20,}/],
  ['an Anthropic API key', /sk-ant-(?:[a-z]{3,5}\d\d-)?/, /[\w-]{32,}/],
  ['an OpenRouter API key', /sk-or-v1-/, /[a-f\d]{48,}/],
  ['an OpenAI API key', /sk-(?:proj|svcacct|admin)-/, /[\w-]{32,}/],
  ['an API key', /sk-/, /[A-Za-z\d]{32,}/],
  ['an AWS access key', /A[KS]IA/, /[A-Z\d]{16}(?![A-Za-z\d+/])/],
  ['a Google API key', /AIza/, /[\w-]{35}(?![\w-])/],
  ['a Google OAuth secret', /GOCSPX-|ya29\./, /[\w-]{28,}/],
  ['a Slack token', /(?:xox[abeprs]|xapp)-\d[\d-]{8,60}/, /[A-Za-z\d-]{20,}/],
  ['a Slack webhook', /hooks\.slack\.com\/services\/T[A-Z\d]{6,12}\/B[A-Z\d]{6,12}\//, /[A-Za-z\d]{20,}/],
  ['a Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\//, /[\w-]{60,}/],
  ['a Stripe key', /[sr]k_live_|whsec_/, /[A-Za-z\d]{24,}/],
  ['an npm token', /npm_/, /[A-Za-z\d]{36,}/],
  ['a PyPI token', /pypi-AgE/, /[\w-]{50,}/],
  ['a Hugging Face token', /hf_/, /[A-Za-z\d]{34,}/],
  ['a Groq API key', /gsk_/, /[A-Za-z\d]{48,}/],
  ['an xAI API key', /xai-/, /[A-Za-z\d]{60,}/],
  ['a Perplexity API key', /pplx-/, /[A-Za-z\d]{40,}/],
  ['a Replicate token', /r8_/, /[A-Za-z\d]{37,}/],
  ['a Linear API key', /lin_api_/, /[A-Za-z\d]{40,}/],
  ['a Notion token', /ntn_/, /[A-Za-z\d]{40,}/],
  ['a Figma token', /figd_/, /[\w-]{38,}/],
  ['a Sentry token', /sntry[su]_/, /[\w+/=]{60,}/],
  ['a Supabase key', /sbp_|sb_secret_/, /[\w-]{30,}/],
  ['a SendGrid API key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
  ['a DigitalOcean token', /do[opr]_v1_/, /[a-f\d]{64}/],
  ['a Docker Hub token', /dckr_pat_/, /[\w-]{27,}/],
  ['a Shopify token', /shp(?:at|ca|pa|ss)_/, /[a-fA-F\d]{32}/],
  ['an Atlassian token', /ATATT3/, /[\w=-]{100,}/],
  ['a JSON Web Token', JWT_PREFIX, /[\w-]{20,}/],
];

/** Starts a word, or follows an escaped line end or a percent-encoded character. */
const BOUNDARY = /(?<=^|[^A-Za-z\d]|\\[nrt]|%[\dA-F]{2})/;

/** Much faster than `anyShape`, whose look back is tried at every character. */
const anyPrefix = lazy(
  () =>
    new RegExp(
      SHAPES.map(([, prefix]) => prefix.source)
        .join('|')
        .replace(JWT_PREFIX.source, 'eyJ'),
    ),
);

const anyShape = lazy(() => {
  const shapes = SHAPES.map(([, prefix, body]) => `(?:${prefix.source})(${body.source})`);
  return new RegExp(`${BOUNDARY.source}(?:${shapes.join('|')})`, 'g');
});

/** The random parts of tokens that their issuers print in documentation. */
const PUBLISHED_SAMPLE = /^(?:16C7e42F292c|1B4a2e77838347a7|SyDaGmWKa4Js|4eC39HqLyjWD)/;
const SAMPLE_CLAIMS = /1234567890|(?:John|Jane) Doe|example|demo/i;
/** Supabase's key for browsers, which every visitor of the site is given. */
const PUBLIC_CLAIMS = /"role": ?"anon"/;

export interface Shaped extends Secret {
  readonly isSample: boolean;
}

/** The tokens in a word whose prefix names their issuer. Samples are listed too, so that no later test takes them up. */
export function shapedTokensIn(word: string, offset: number): Shaped[] {
  if (!anyPrefix().test(word)) return [];
  const pattern = anyShape();
  const tokens: Shaped[] = [];
  for (let match = pattern.exec(word); match; match = pattern.exec(word)) {
    const [token, ...bodies] = match;
    const shape = bodies.findIndex(Boolean);
    const start = offset + match.index;
    const shortened = /^(?:\.\.\.|…)/.test(word.slice(pattern.lastIndex, pattern.lastIndex + 3));
    const isSample = shortened || isSampleToken(token, bodies[shape] ?? '');
    tokens.push({ start, end: start + token.length, label: SHAPES[shape]?.[0] ?? 'a token', isSample });
  }
  return tokens;
}

function isSampleToken(token: string, body: string): boolean {
  // Sixteen random capitals can often be pronounced.
  const isProse = /[a-z]/.test(body) ? shareOfWords(body) > 0.85 : /KEY|ACCESS|HERE|TOKEN/.test(body);
  if (isProse || isPlaceholder(body) || PUBLISHED_SAMPLE.test(body)) return true;
  if (!token.startsWith('eyJ')) return false;
  const claims = Buffer.from(token.split('.')[1] ?? '', 'base64url').toString();
  return SAMPLE_CLAIMS.test(claims) || PUBLIC_CLAIMS.test(claims);
}
