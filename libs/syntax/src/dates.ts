const DAY_MS = 86_400_000;

const hasDateShape = (text: string): boolean => /^\d{4}-\d\d-\d\d$/.test(text);

/** Whether the text is YYYY-MM-DD and the calendar has that day. Such dates compare as text. */
export function isDate(text: string): boolean {
  // The parser turns 30 February into a day of March.
  return hasDateShape(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MS;
}

/** Completes "…, which" for a text that `isDate` refuses. */
export function whyNoDate(text: string): string {
  return hasDateShape(text) ? 'is not a day in the calendar' : 'is not a date written as YYYY-MM-DD';
}
