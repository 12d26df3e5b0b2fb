import type { ExampleTree } from '@agentlint/api';
import type { Observable, Scenario } from '../scenario';
import { watching } from '../watch';

const nameOf = (index: number): string => `job-${String(index).padStart(3, '0')}`;

const skills = (folder: string, count: number, length: number, more?: ExampleTree['files']): ExampleTree => ({
  files: {
    ...more,
    ...Object.fromEntries(
      Array.from({ length: count }, (_, index) => [
        `${folder}/skills/${nameOf(index)}/SKILL.md`,
        `---\nname: ${nameOf(index)}\ndescription: ${`End of ${nameOf(index)}.`.padStart(length, 'Runs a chore. ')}\n---\n\nGo.\n`,
      ]),
    ),
  },
});

const DESCRIBED = watching('every skill that is named is described', ({ sent }) => {
  const names = sent.match(/job-\d+/g) ?? [];
  return names.length > 0 && names.every((name) => sent.includes(`End of ${name}.`));
});
const NONE_LEFT_OUT = watching(
  'no skill is left out',
  ({ skills: listed = [], problems }) =>
    listed.includes(nameOf(0)) && !problems.some((line) => line.includes('not included')),
);

/** The two trees lie just either side of the limit. */
const pair = (tool: Observable['tool'], wrong: ExampleTree, right: ExampleTree): Observable => ({
  rule: 'context/listing-cut',
  tool,
  wrong,
  right,
  watch: { value: DESCRIBED },
  cost: 'value-ignored',
});

const CODEX = { '.codex/config.toml': '' };

export const scenarios: Scenario[] = [
  pair('claude', skills('.claude', 47, 500), skills('.claude', 45, 500)),
  pair('copilot', skills('.github', 25, 500), skills('.github', 24, 500)),
  {
    ...pair('codex', skills('.agents', 545, 20, CODEX), skills('.agents', 535, 20, CODEX)),
    watch: { entry: NONE_LEFT_OUT },
    cost: 'entry-dropped',
  },
];
