import { DATA_AREAS } from '@agentlint/engine';
import { defineRule, kindsWhere } from '@agentlint/harness';
import { unseenCause } from '@agentlint/harness/checks/unseen-cause';
import { rangeOf } from '@agentlint/syntax';
import { codexDocs } from '../citations';
import { lossOf } from './loss';

export default defineRule({
  id: 'syntax/invalid-yaml',
  severity: 'error',
  kinds: kindsWhere(({ syntax }) => syntax === 'yaml'),
  blocks: DATA_AREAS,
  description: 'A YAML file does not parse, or is not a map of keys.',
  source: codexDocs('skills'),
  examples: {
    wrong: { files: { '.agents/skills/ship/agents/openai.yaml': 'interface:\n  default_prompt: Ship it: now\n' } },
    right: { files: { '.agents/skills/ship/agents/openai.yaml': 'interface:\n  default_prompt: "Ship it: now"\n' } },
  },
  check({ file, report }) {
    const { data, syntaxProblem } = file;
    const isMap = !data || data.type === 'map' || data.type === 'null';
    const problem = isMap
      ? syntaxProblem
      : { ...rangeOf(data), message: "the file is not a map of 'key: value' lines" };
    if (!problem) return;
    report({
      ...rangeOf(problem),
      message: `invalid YAML: ${problem.message}, so ${lossOf(file)}`,
      help:
        unseenCause(file.text, problem.start) ??
        "Close each quote, quote a value that holds ': ', and indent with spaces.",
    });
  },
});
