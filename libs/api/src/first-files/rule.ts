import { childOf, CONFIG_FILE, InputError } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { RULES } from '../built-ins';
import { JsonText } from '../scaffold/json-text';
import { checkName, refuseExisting, type FirstFiles, type Site } from './plan';

const FOLDER = 'tools/agentlint';

const ruleText = (id: string): string => `const { defineRule } = require('agentlint');

exports.rules = [
  defineRule({
    id: '${id}',
    severity: 'warning',
    // 'agentlint files' shows the kind of each file.
    kinds: ['agents-md', 'claude-md'],
    description: 'An instruction is left unfinished.',
    check({ file, report }) {
      for (const match of file.text.matchAll(/\\bFIXME:/g)) {
        report({
          start: match.index,
          end: match.index + match[0].length,
          message: 'the agent will take this note for a task',
          help: 'Finish the instruction, or remove the note.',
        });
      }
    },
  }),
];
`;

const testText = (id: string, module: string): string => `const { test } = require('node:test');
const { RuleTester } = require('agentlint');
const { rules } = require('./${module}');

test('${id}', () =>
  new RuleTester(rules[0]).run({
    valid: [{ files: { 'AGENTS.md': '# Shop\\n\\nNever leave a FIXME behind.\\n' } }],
    invalid: [
      {
        files: { 'AGENTS.md': '# Shop\\n\\nFIXME: say how to test.\\n' },
        findings: [{ line: 3, column: 1 }],
      },
    ],
  }));
`;

/** A custom rule, its test, and its line in the folder's config. A name without an area goes in `house`. */
export function firstRule(site: Site, { name: given }: { readonly name: string }): FirstFiles {
  const slash = given.indexOf('/');
  const [area, name] = slash < 0 ? ['house', given] : [given.slice(0, slash), given.slice(slash + 1)];
  [area, name].forEach(checkName);
  const id = `${area}/${name}`;
  if (RULES.some((rule) => rule.id === id)) throw new InputError({ message: `${quote(id)} is a built-in rule.` });
  const rule = { path: childOf(site.folder, `${FOLDER}/${name}.cjs`), text: ruleText(id) };
  const test = { path: childOf(site.folder, `${FOLDER}/${name}.test.cjs`), text: testText(id, `${name}.cjs`) };
  refuseExisting(site, [rule.path, test.path], 'Choose another name.');

  const path = childOf(site.folder, CONFIG_FILE);
  const config = new JsonText(path, site.read(path), 'jsonc');
  config.addItem(['plugins'], `./${FOLDER}/${name}.cjs`);
  return {
    files: [rule, test, { path, text: config.text }],
    notes: [`Write the check in ${rule.path}, and test it with: node --test ${test.path}`],
  };
}
