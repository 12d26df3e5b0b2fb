// What a config can set a rule to.
export type Severity = 'error' | 'warning' | 'info';
export type Level = Severity | 'off';
export const LEVELS: readonly Level[] = ['off', 'info', 'warning', 'error'];

export type OptionValue = string | number | boolean | readonly string[];
