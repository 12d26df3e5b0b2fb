const PATTERN_MARKS = /[*?<>{}$|^%=\\"'`…]|\.\.\./;
const STAND_IN =
  /path\/to|(?:^|\/)(?:my|your|some)\/|(?:^|[/@:_.-])(?:(?:my|your|some)[-_]|(?:(?:package|pkg|lib|app|module|project|service)-[a-cx-z]|foo|bar|baz|qux|xxx+|xyz|my(?:app|lib|project|org|package|file))(?:$|[/:_.-]))/i;
const CAPITAL_STAND_IN = /YYYY|NNN|XX|(?:^|\/)(?:My|Your|Some|Foo)[A-Z]|(?:^|\/)[NX](?:$|[/.-])|X\.Y/;
const NAMED_SLOT =
  /(?:^|\/)(?:(?:app|lib|project|package|pkg|script|target|task|feature|component|module|service|file|skill|plugin|agent|command|test|rule)[-_]?name|name)(?:$|[/.])/i;
/** `example.ts`, `PAGE_NAME/page.tsx`, `EventNameHere.py` and a folder called "name" in Chinese or Japanese. Nobody links to such a name without meaning a real file. */
const WORKED_EXAMPLE =
  /(?:^|\/)(?:[Ee]xample|[Ss]ample)(?:[-_.A-Z][^/]*)?$|(?:^|\/)[A-Z]+(?:_[A-Z]+)+(?:\/|$)|NameHere|[名称](?:\/|$)/;
const GENERIC_NAME = /^(?:[A-Z_]+|[a-z]|project|package|pkg|workspace|script|target|task|recipe|command|something)$/;

/** False for a glob, a variable or a stand-in such as `path/to/file` or `my-lib`. */
export function isLiteral(text: string): boolean {
  return !PATTERN_MARKS.test(text) && !STAND_IN.test(text) && !CAPITAL_STAND_IN.test(text) && !NAMED_SLOT.test(text);
}

export function isWorkedExample(path: string): boolean {
  return WORKED_EXAMPLE.test(path);
}

/** The same as `isLiteral` for the name of a script, target, package or project. */
export function isLiteralName(text: string): boolean {
  return /^[@\w][\w@/:.+-]*$/.test(text) && !/[:.]$/.test(text) && isLiteral(text) && !GENERIC_NAME.test(text);
}
