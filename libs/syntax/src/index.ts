export * from './edits';
export * from './encoding';
export * from './lazy';
export * from './limits';
export * from './lines';
export * from './range';
export * from './spelling';
export * from './tree';
