import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { TOOLBOX } from './registry';

// Declaring a part must be enough to get its rules, in every tool.

// A kind without patterns is found only where another file names it.
const declaring = (test) =>
  TOOLBOX.kinds.filter((kind) => kind.patterns.length > 0 && test(kind)).map((kind) => [kind.id, kind]);
const pathOf = ({ patterns: [pattern] }) =>
  pattern
    .replace(/\{([^,}]*)[^}]*\}/g, '$1')
    .replace('**/SKILL', '*/SKILL')
    .replace('**/', '')
    .replace('*', 'ship');

const toml = (value) => JSON.stringify(value).replace(/"(\w+)":/g, '$1=');

/** The data in the kind's own syntax. */
function textOf({ syntax }, data) {
  const entries = Object.entries(data);
  if (syntax === 'toml') return entries.map(([key, value]) => `${key} = ${toml(value)}\n`).join('');
  if (syntax !== 'markdown') return JSON.stringify(data);
  const fields = entries.map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  return `---\nname: ship\ndescription: Use to ship\n${fields.join('')}---\n\nShip it.\n`;
}

function rulesFoundIn(kind, text) {
  const manifest = kind.scope ? { [kind.tool.pluginManifest]: { name: 'kit' } } : {};
  return withTree({ files: { ...manifest, [pathOf(kind)]: text } }, async (cwd) => {
    const { files, findings } = await lint({ cwd });
    expect(files).toContainEqual(expect.objectContaining({ file: pathOf(kind), kind: kind.id }));
    return findings.filter(({ file }) => file === pathOf(kind)).map(({ rule }) => rule);
  });
}

/** A catalog holds them under each of its plugins. */
const placed = (kind, data) => (kind.isCatalog ? { plugins: [{ name: 'kit', source: './kit', ...data }] } : data);

it.each(declaring(({ role }) => role === 'skill'))('%s gets the skill rules', async (_, kind) => {
  const skill = (header) => `---\n${header}\n---\n\nSee [the steps](steps.md).\n`;
  expect(await rulesFoundIn(kind, skill('name: ship'))).toEqual(
    expect.arrayContaining(['skills/missing-description', 'drift/bundled-file-missing']),
  );
  expect(await rulesFoundIn(kind, skill('name: ship\ndescription: Use to ship'))).toEqual([
    'drift/bundled-file-missing',
  ]);
});

it.each(declaring(({ mcp }) => mcp))('%s gets the server rules', async (_, kind) => {
  const { wrapper, inList, types } = kind.mcp;
  const [type] = [...types].find(([, transport]) => transport === 'remote') ?? [];
  const found = (url) => {
    const servers = { tracker: { ...(type && { type }), url } };
    return rulesFoundIn(kind, textOf(kind, placed(kind, { [wrapper]: inList ? [servers] : servers })));
  };
  expect(await found('tracker shop')).toContain('mcp/invalid-url');
  expect(await found('https://tracker.shop.io/mcp')).not.toContain('mcp/invalid-url');
});

/** The kinds in which each hook names its own event. */
const LISTED_HOOKS = {
  'kiro-hooks': (trigger, action) => ({ hooks: [{ name: 'check', trigger, action }] }),
  'kiro-legacy-hook': (type, action) =>
    JSON.parse(`{ "when": { "type": "${type}" }, "then": ${JSON.stringify(action)} }`),
};

it.each(declaring(({ hooks }) => hooks))('%s gets the hook rules', async (_, kind) => {
  const handler = { type: 'command', command: 'git diff --check' };
  const found = (event) => {
    const hooks = { [event]: [kind.hooks.group ? { hooks: [handler] } : handler] };
    return rulesFoundIn(kind, textOf(kind, LISTED_HOOKS[kind.id]?.(event, handler) ?? placed(kind, { hooks })));
  };
  expect(await found('WhenItRains')).toContain('hooks/unknown-event');
  expect(await found([...kind.hooks.events.keys()][0])).not.toContain('hooks/unknown-event');
});
