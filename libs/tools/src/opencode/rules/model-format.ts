import { defineRule } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, quote, rangeOf, stringAt, valueAt } from '@agentlint/syntax';
import { AGENT_MAPS } from '../settings';
import { opencodePackage } from '../sources';

export default defineRule({
  id: 'opencode/model-format',
  severity: 'warning',
  kinds: ['opencode-config'],
  description: "A model in OpenCode's config is not of the form provider/model.",
  source: opencodePackage('Config type'),
  examples: {
    wrong: { files: { 'opencode.json': { model: 'sonnet' } } },
    right: { files: { 'opencode.json': { model: 'anthropic/claude-sonnet-4-5' } } },
  },
  check({ file, report }) {
    const { data } = parsedConfig(file);
    const users = [...AGENT_MAPS, 'command'].flatMap((key) => entriesOf(valueAt(data, key)));
    const models = [data, ...users.map((entry) => entry.value)].map((holder) => stringAt(holder, 'model'));
    for (const model of [...models, stringAt(data, 'small_model')]) {
      if (!model?.value || /[/{$]/.test(model.value)) continue;
      report({
        ...rangeOf(model),
        message: `${quote(model.value)} names no provider, so OpenCode does not find the model`,
        help: "Write it as provider/model; 'opencode models' lists them.",
      });
    }
  },
});
