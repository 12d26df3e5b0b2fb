import { counted, formatJson, InputError, isNamed, unknownRule } from '@agentlint/api';
import type { Command } from 'commander';
import { addFormatFlags, type ListFlags } from '../flags';
import type { Io } from '../io';
import { ruleFacts, ruleTable, rulesInForce } from '../rule-list';

export function define(command: Command, io: Io): void {
  addFormatFlags(command)
    .argument('[area...]', 'only the rules of these areas, such as hooks')
    .action((names: string[], { format }: ListFlags) => {
      const all = rulesInForce(io);
      const unknown = names.find((name) => !all.some((rule) => isNamed(rule, name)));
      if (unknown !== undefined) throw new InputError({ message: unknownRule(unknown, all) });
      const rules = names.length > 0 ? all.filter((rule) => names.some((name) => isNamed(rule, name))) : all;
      io.stdout.write(
        format === 'json'
          ? formatJson({ version: 1, rules: rules.map(ruleFacts) })
          : `${ruleTable(rules)}${counted(rules.length, 'rule')}. 'agentlint explain RULE' describes one.\n`,
      );
    });
}
