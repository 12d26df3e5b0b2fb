import type { Tool, Toolbox } from '@agentlint/harness';
import { instructionNames } from '@agentlint/harness/context/kinds';
import { kindsFor } from '@agentlint/harness/model/places';
import type { Spellings } from '@agentlint/harness/model/spellings';

export const VARIABLE = '$VARIABLE';

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const anyOf = (sources: readonly string[]): string => `(?:${[...new Set(sources)].join('|') || '(?!)'})`;

/** What a careful port from one tool to another changes, each with the neutral form that stands for it. */
function differences(toolbox: Toolbox): (readonly [RegExp, string])[] {
  const kindsOf = (tool: Tool, ...facets: ('skills' | 'servers')[]) =>
    facets.flatMap((facet) => kindsFor(facet, tool, toolbox));
  const tools = toolbox.tools.filter((tool) => kindsOf(tool, 'skills', 'servers').length > 0);
  const spelt = (what: keyof Spellings): string[] => tools.flatMap(({ spellings }) => spellings?.[what]?.source ?? []);
  const folders = (...facets: ('skills' | 'servers')[]): string => {
    const patterns = tools.flatMap((tool) => kindsOf(tool, ...facets)).flatMap((kind) => kind.patterns);
    return anyOf(patterns.filter((one) => one.includes('/')).map((one) => escaped(one.slice(0, one.indexOf('/')))));
  };
  const names = tools.flatMap(({ name, id }) => [escaped(name).replaceAll(' ', '[ -]'), id]);
  const every = (source: string, flags = 'g'): RegExp => new RegExp(source, flags);
  return [
    [every(anyOf(spelt('projectFolder'))), '.'],
    [every(anyOf([...spelt('skillFolder'), String.raw`${folders('skills')}/skills?/[\w-]+/`])), ''],
    [every(`${folders('skills', 'servers')}/`), '.TOOL/'],
    [every(String.raw`\b${anyOf(instructionNames(toolbox).map(escaped))}\b`), 'INSTRUCTIONS'],
    [every(anyOf([String.raw`\$ARGUMENTS\b`, ...spelt('arguments')])), 'ARGUMENTS'],
    [/\$?\{(?:env|input):[\w.-]+\}|\$\{\w+(?::-[^{}]{0,200})?\}|\$[A-Za-z_]\w*/g, VARIABLE],
    [every(String.raw`\b${anyOf([...spelt('otherNames'), ...names])}\b`, 'gi'), 'TOOL'],
    [/(?<![\w.])\.\//g, ''],
  ];
}

/** The text without what has to differ between one tool's copy and another's. */
export function withoutDialect(text: string, toolbox: Toolbox): string {
  return toolbox.derive(differences).reduce((neutral, [pattern, form]) => neutral.replace(pattern, () => form), text);
}
