const PATH_LINE = /^[ \t]*(?:\[.*\][ \t]*)?path[ \t]*=((?:"(?:\\.|[^"\\\n])*"|\\.|[^"\\#;\n])*)/gim;
const ESCAPES: Readonly<Record<string, string>> = { t: '\t', n: '\n', b: '\b' };

/** The paths in a .gitmodules file. Git quotes a value that holds `#` or `;`, and escapes `"` and `\`. */
export function submodulePathsIn(text: string): string[] {
  return [...text.matchAll(PATH_LINE)].map(([, value = '']) =>
    value.trim().replace(/\\(.)|"/g, (_, escaped = '') => ESCAPES[escaped] ?? escaped),
  );
}
