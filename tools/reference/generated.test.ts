import fs from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { generatedFiles, RULES_FOLDER } from './generated';

const files = await generatedFiles();

it('has the rule pages and the config schema up to date (npm run generate)', () => {
  const stale = Object.keys(files).filter(
    (path) => !fs.existsSync(path) || fs.readFileSync(path, 'utf8') !== files[path],
  );
  const stray = fs.readdirSync(RULES_FOLDER).filter((name) => !(`${RULES_FOLDER}/${name}` in files));
  expect([...stale, ...stray]).toEqual([]);
});

it('publishes a schema that accepts a good config and rejects a bad one', () => {
  const validate = new Ajv({ strict: false }).compile(JSON.parse(files['agentlint.schema.json']));
  expect(validate({ preset: 'strict', rules: { file: 'off', 'house/own': ['warning', {}] } })).toBe(true);
  expect(validate({ rules: { 'file/binary': 'loud' } })).toBe(false);
});
