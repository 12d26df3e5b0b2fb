/**
 * The source of a module with two custom rules, for tests of the engine that should not hang on a built-in rule.
 * `house/todo` marks each TODO and fixes it to DONE; `house/line` quotes each line that starts with `key`.
 */
export const HOUSE_RULES = `
const each = (file, pattern) => [...file.text.matchAll(pattern)].map((match) => ({ start: match.index, end: match.index + match[0].length }));
module.exports = { rules: [
  {
    id: 'house/todo', severity: 'warning', strict: 'error', kinds: ['agents-md', 'claude-md'], description: 'No TODO.',
    options: { word: { default: 'TODO', description: 'The word.' } },
    check({ file, options, report }) {
      for (const range of each(file, new RegExp(options.word, 'g'))) {
        report({ ...range, message: 'unfinished', fix: { title: 'Finish', edits: [{ ...range, text: 'DONE' }] } });
      }
    },
  },
  {
    id: 'house/line', severity: 'info', kinds: ['agents-md'], description: 'Quotes a line.',
    check({ file, report }) {
      for (const range of each(file, /^key.*/gm)) report({ ...range, message: file.text.slice(range.start, range.end - 5) });
    },
  },
] };
`;

/** The files that switch those rules on, with further config. */
export function withHouseRules(config: object = {}): Record<string, string | object> {
  return { 'house.cjs': HOUSE_RULES, 'agentlint.json': { plugins: ['./house.cjs'], ...config } };
}
