export { askNxForGraph } from './ask-nx';
export { readTaskReports } from './merge-reports';
