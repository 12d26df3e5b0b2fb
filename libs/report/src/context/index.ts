export { formatContextPage } from './page';
export { formatContextTree } from './tree';
export type { ContextReport, PackageContexts, ReportedContext, WorkspaceContexts } from './types';
