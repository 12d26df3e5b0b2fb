import { paletteOf, type Paint, type Palette } from './colors';
import { plain, plainLine } from './escape';
import type { FormatOptions } from './options';

/**
 * A unified diff made safe to print. Tabs stay. So does a carriage return before a line feed, which `git apply`
 * needs, except on a coloured line, where it may be the whole change.
 */
export function formatDiff(diff: string, { color }: FormatOptions = {}): string {
  const palette = paletteOf(color);
  const safe = (line: string): string => {
    const paint = paintFor(line, palette);
    const ending = line.endsWith('\r') && !(color && paint) ? '\r' : '';
    const parts = line.slice(0, line.length - ending.length).split('\t');
    const first = parts.findIndex((part) => part.trim());
    const text = parts.map((part, index) => (index === first ? plainLine(part) : plain(part))).join('\t');
    return (paint?.(text) ?? text) + ending;
  };
  return diff.split('\n').map(safe).join('\n');
}

function paintFor(line: string, palette: Palette): Paint | undefined {
  if (/^(?:diff|---|\+\+\+|old mode|new mode) /.test(line)) return palette.strong;
  return { '+': palette.good, '-': palette.error, '@': palette.accent }[line.charAt(0)];
}
