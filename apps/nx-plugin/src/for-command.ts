export { askNxForGraph } from './ask-nx';
export { nxRootsIn, readTaskReports } from './merge-reports';
