export { stalePaths } from './paths';
export { DRIFT_RULES } from './rules';
