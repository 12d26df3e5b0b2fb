export { paletteOf, wantsColor } from './colors';
export * from './context';
export { formatDiff } from './diff';
export { formatJson, plain, plainLine } from './escape';
export { formatReport, REPORT_FORMATS, type ReportFormat } from './format-report';
export type { FormatOptions } from './options';
export { formatSummary } from './summary';
export { formatFailures } from './text';
export { placeOf } from './words';
