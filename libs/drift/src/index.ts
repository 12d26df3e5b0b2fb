export { stalePaths } from './paths';
export { DRIFT_RULES } from './rules';
export { definedTasks } from './defined-tasks';
