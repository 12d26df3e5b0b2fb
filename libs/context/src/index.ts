export { codexCut } from './codex-cut';
export { contextOf } from './context';
export { BYTES_PER_TOKEN, offsetAfterBytes } from './sizes';
export * from './types';
