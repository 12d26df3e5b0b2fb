import type { Failure, Finding } from '@agentlint/engine';

/** `file:line:column`, or as much of it as is known. */
export function placeOf({ file, line, column }: Omit<Failure, 'message'>): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

/** The message and the help as one text, for formats that have a single field. */
export function withHelp({ message, help }: Finding): string {
  if (!help) return message;
  return `${message}${/[.?!]$/.test(message) ? '' : '.'} ${help}`;
}
