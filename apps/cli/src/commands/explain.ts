import {
  builtInRules,
  filesCheckedBy,
  formatJson,
  InputError,
  isNamed,
  paletteOf,
  plain,
  plainLine,
  unknownRule,
  type ExampleTree,
  type RuleInfo,
} from '@agentlint/api';
import type { Command } from 'commander';
import { evidenceByRule } from '../evidence.generated';
import { addFormatFlags, type ListFlags } from '../flags';
import { colorOn, type Io } from '../io';
import { ruleFacts, ruleTable, rulesInForce } from '../rule-list';
import { table } from '../table';

const LONGEST_EXAMPLE = 30;
const LONGEST_EXAMPLE_LINE = 200;

export function define(command: Command, io: Io): void {
  addFormatFlags(command)
    .argument('<rule>', 'an id, the name after its slash, or an alias such as ATL101')
    .action((name: string, { format }: ListFlags) => {
      const matches = (rule: RuleInfo): boolean => isNamed(rule, name) || rule.id.endsWith(`/${name}`);
      // Finding the custom rules takes a walk over the whole workspace.
      const all = builtInRules().some(matches) ? builtInRules() : rulesInForce(io);
      const rules = all.filter(matches);
      const [rule, another] = rules;
      if (!rule) throw new InputError({ message: unknownRule(name, all) });
      if (format === 'json') {
        const facts = rules.map((one) => ({
          ...ruleFacts(one),
          evidence: evidenceByRule()[one.id],
          examples: one.examples,
        }));
        io.stdout.write(formatJson({ version: 1, rules: facts }));
      } else if (another) {
        io.stdout.write(`${ruleTable(rules)}'agentlint explain ${plain(rule.id)}' describes the first of these.\n`);
      } else {
        io.stdout.write(explanation(rule, colorOn(io, io.stdout)));
      }
    });
}

function explanation(rule: RuleInfo, color: boolean): string {
  const { strong, error, good } = paletteOf(color);
  const options = Object.entries(rule.options ?? {}).map(([name, option]) => [
    name,
    `${option.description} Default: ${JSON.stringify(option.default)}`,
  ]);
  const sections = [
    `${strong(plainLine(rule.alias ? `${rule.id} (${rule.alias})` : rule.id))}\n${plainLine(rule.description)}\n`,
    table(facts(rule)),
    `${strong('Files')}\n${table(fileRows(rule), '  ')}`,
    options.length > 0 && `${strong('Options')}\n${table(options, '  ')}`,
    rule.examples && `${strong(error('Wrong'))}\n${example(rule.examples.wrong)}`,
    rule.examples && `${strong(good('Right'))}\n${example(rule.examples.right)}`,
    `To turn it off, in agentlint.json: { "rules": { "${plain(rule.id)}": "off" } }\n`,
  ];
  return sections.filter(Boolean).join('\n');
}

function facts({ id, severity, strict, fixable, source }: RuleInfo): string[][] {
  const checked = source?.checked && `(checked ${source.checked})`;
  return [
    ['Severity:', strict && strict !== severity ? `${severity}; ${strict} under the strict preset` : severity],
    ['Fix:', fixable ? 'where the repair is clear, by --fix, --fix-aggressive or in an editor' : 'no'],
    ...(source ? [['Source:', [source.title, source.url, checked].filter(Boolean).join(' ')]] : []),
    ...(evidenceByRule()[id] ?? []).map((sentence, index) => [index === 0 ? 'Evidence:' : '', sentence]),
  ];
}

function fileRows(rule: RuleInfo): string[][] {
  const groups = filesCheckedBy(rule);
  if (groups === 'all') return [['Every file that is linted']];
  return groups.map(({ owner, patterns, others }) => [owner, [...patterns, ...others].join(', ')]);
}

function example({ files, executable = [], symlinks = {} }: ExampleTree): string {
  const lines = [
    ...Object.entries(files).flatMap(([path, content]) => [
      `  ${path}${executable.includes(path) ? ' (executable)' : ''}`,
      ...excerpt(shownContent(content)),
    ]),
    ...Object.entries(symlinks).map(([link, target]) => `  ${link} -> ${target}`),
  ];
  return lines.map((line) => `${plainLine(line).trimEnd()}\n`).join('');
}

function shownContent(content: string | object): string {
  if (Buffer.isBuffer(content)) return `the bytes ${content.toString('hex').replace(/..\B/g, '$& ')}`;
  return typeof content === 'string' ? content : JSON.stringify(content, null, 2);
}

/** Examples of a size limit are as large as the limit. */
function excerpt(text: string): string[] {
  const lines = text.replace(/\n$/, '').split('\n');
  const shown = lines
    .slice(0, LONGEST_EXAMPLE)
    .map((line) => (line.length > LONGEST_EXAMPLE_LINE ? `${line.slice(0, LONGEST_EXAMPLE_LINE)}…` : line));
  if (lines.length > shown.length) shown.push(`… ${lines.length - shown.length} more lines`);
  return shown.map((line) => `    | ${line}`);
}
