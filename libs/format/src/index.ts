export { Formatter, type Outcome } from './formatter';
export { languageOf, type Language } from './language';
export { shellCheck, type Remark } from './shellcheck';
