import { kindsWhere } from '../rule';

export const JSON_KINDS = kindsWhere(({ syntax }) => syntax.startsWith('json'));
export const TOML_KINDS = kindsWhere(({ syntax }) => syntax === 'toml');

/** JSON has no comments, so people use a key such as "//" or "_comment". */
export const COMMENT_KEY = /^(?:\/\/|#|[_$]+comment|comment$)/i;
