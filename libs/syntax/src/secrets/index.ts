export { findSecrets } from './find';
export * from './mask';
export type { Secret } from './types';
