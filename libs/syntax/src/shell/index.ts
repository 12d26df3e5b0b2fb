export { parseShell } from './commands';
export type * from './types';
