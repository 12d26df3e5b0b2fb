/** What one Makefile or justfile says, without the files that it includes. */
export interface TaskFile {
  /** A make pattern has one `%`. */
  readonly names: readonly string[];
  readonly includes: readonly { readonly path: string; readonly optional: boolean }[];
  /** Some of its names are known only when it runs. */
  readonly computed: boolean;
}

const MAKE_INCLUDE = /^(-|s)?include\s+(.*)/;
const MAKE_DIRECTIVE = /^(?:ifn?eq|ifn?def|else|endif|export|unexport|override|vpath|undefine)\b(?!\s*:|-)/;
const HARMLESS_CALL = /^\$[({](?:info|warning|error|shell)\s/;

export function readMakefile(text: string): TaskFile {
  const names: string[] = [];
  const includes: TaskFile['includes'][number][] = [];
  let [computed, inDefine] = [false, false];
  for (const written of text.replace(/\\\r?\n/g, ' ').split('\n')) {
    const line = (written.split('#', 1)[0] ?? '').trim();
    if (/^(?:(?:export|override)\s+)?define\s/.test(line)) inDefine = true;
    else if (line === 'endef') inDefine = false;
    if (inDefine || written.startsWith('\t') || MAKE_DIRECTIVE.test(line) || HARMLESS_CALL.test(line)) continue;

    const [, optional, included] = MAKE_INCLUDE.exec(line) ?? [];
    const [, left = '', operator] = /^([^:=]*)(:{0,3}=|:)?/.exec(line) ?? [];
    if (included !== undefined)
      for (const path of included.split(/\s+/)) includes.push({ path, optional: Boolean(optional) });
    else if (line.startsWith('$') || (operator === ':' && left.includes('$'))) computed = true;
    else if (operator === ':') {
      const targets = left.trim() === '.PHONY' ? line.slice(left.length + 1) : left;
      for (const name of targets.split(/[\s&]+/)) if (name) names.push(name === '.DEFAULT' ? '%' : name);
    }
  }
  return { names, includes, computed };
}

const JUST_IMPORT = /^import(\?)?\s+(?:'([^']*)'|"([^"]*)")?/;
const JUST_NAMED = /^(?:alias|mod\??)\s+([\w-]+)/;
const JUST_RECIPE = /^@?([A-Za-z_][\w-]*)(?=[\s:])/;

export function readJustfile(text: string): TaskFile {
  const names: string[] = [];
  const includes: TaskFile['includes'][number][] = [];
  let computed = false;
  for (const written of text.replace(/\\\r?\n/g, ' ').split('\n')) {
    const line = written.replace(/^\[[^\]]*\]\s*/, '');
    const isRecipe = /:(?!=)/.test(line) && !/^(?:export\s+|set\s+)?[\w-]+\s*:=/.test(line);
    const name = JUST_NAMED.exec(line)?.[1] ?? (isRecipe ? JUST_RECIPE.exec(line)?.[1] : undefined);
    const [imports, optional, single, double] = JUST_IMPORT.exec(line) ?? [];
    const path = single ?? double;
    if (path !== undefined) includes.push({ path, optional: Boolean(optional) });
    else if (name !== undefined) names.push(name);
    else if (imports) computed = true;
  }
  return { names, includes, computed };
}
