import { parseCall, verdictOf } from '@agentlint/access';
import { Session, Snapshot } from '@agentlint/engine';
import { TOOLBOX } from '@agentlint/tools';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CATALOG } from '../catalog';
import { compareTrees } from './diff';
import { comparisonOf } from './testing/trees';

// Holds `diff` to `can`: where any call gets a looser verdict, some row must say `widened`.

const ROOT = '/no/such/folder';
const RUNS = Number(process.env.AGENTLINT_PROPERTY_RUNS ?? 40);
const LOOSENESS = { deny: 0, ask: 1, default: 2, allow: 3 };
const CALLS =
  `run git push|run git push origin main|run git commit -m x|run git status|run npm run build|run npm publish
  run rm -r a|run npm run a && git push|run timeout 5 npm publish|run make|run cat .env|read .env|read api/.env|read src/a.ts
  read keys/a.pem|read keys/b.pem|write src/a.ts|write src/gen/b.ts|write docs/a.md|fetch https://example.com/a
  fetch https://docs.example.com/|call db/query|call db/drop`
    .split(/\||\n\s*/)
    .map((text) => parseCall(text));

const one = (text) => fc.constantFrom(...text.split(/\s*\|\s*/));
const maybe = (text) => fc.option(one(text), { nil: undefined, freq: 2 });
const decision = one('allow|ask|deny');
const listed = (rules, wanted) => rules.filter(([, list]) => list === wanted).map(([rule]) => rule);
const toml = (values) =>
  Object.entries(values)
    .map(([key, value]) => (value === undefined ? '' : `${key} = ${JSON.stringify(value)}\n`))
    .join('');
const placed = (rules, folder) => rules.filter(([, , where]) => where === folder);

const TOOLS = {
  claude: {
    rule: fc.tuple(
      one(`Bash|Bash(git *)|Bash(git push:*)|Bash(git push)|Bash(git * main)|Bash(npm *)|Bash(npm run *)|Bash(npm publish)|
        Bash(rm *)|Bash(timeout *)|Read|Read(.env)|Read(/.env)|Read(*.pem)|Read(!a.pem)|Read(keys/**)|Edit|Edit(src/**)|
        Edit(src/gen/**)|Edit(!b.ts)|Edit(*.ts)|Write|WebFetch|WebFetch(domain:example.com)|WebFetch(domain:*.example.com)|
        mcp__db|mcp__db__drop|mcp__*|*`),
      decision,
    ),
    mode: fc.tuple(maybe('default|acceptEdits|dontAsk|plan|bypassPermissions'), fc.constantFrom(30, 30, 30, 'ten')),
    files: (rules, [defaultMode, cleanupPeriodDays]) => ({
      '.claude/settings.json': {
        cleanupPeriodDays,
        permissions: {
          defaultMode,
          allow: listed(rules, 'allow'),
          ask: listed(rules, 'ask'),
          deny: listed(rules, 'deny'),
        },
      },
    }),
  },
  codex: {
    rule: fc.tuple(
      one('git|git push|git push origin|npm|npm run|npm publish|rm|make'),
      one('allow|prompt|forbidden'),
      one('.|api'),
    ),
    mode: fc.tuple(
      maybe('read-only|workspace-write|danger-full-access'),
      maybe('on-request|never'),
      maybe('read-only|danger-full-access'),
    ),
    files: (rules, [sandbox_mode, approval_policy, below]) => {
      const text = (folder) =>
        placed(rules, folder)
          .map(([words, list]) => `prefix_rule(pattern = ${JSON.stringify(words.split(' '))}, decision = "${list}")\n`)
          .join('');
      return {
        '.codex/config.toml': toml({ sandbox_mode, approval_policy }),
        '.codex/rules/a.rules': text('.'),
        'api/.codex/config.toml': toml({ sandbox_mode: below }),
        'api/.codex/rules/a.rules': text('api'),
        'api/project.json': {},
      };
    },
  },
  opencode: {
    rule: fc.tuple(
      one(
        '*|bash|bash *|bash git *|bash git push *|bash npm *|bash * publish|read *.env|read keys/*|edit|edit src/*|edit src/gen/*|webfetch|db_*|db_drop',
      ),
      decision,
      one('.|.|api|agent'),
    ),
    mode: fc.constant([]),
    files: (rules) => {
      const permissionIn = (folder) => {
        const permission = {};
        for (const [rule, list] of placed(rules, folder)) {
          const [tool, pattern] = rule.split(/ (.*)/);
          const earlier = typeof permission[tool] === 'object' ? permission[tool] : {};
          permission[tool] = pattern ? { ...earlier, [pattern]: list } : list;
        }
        return { permission };
      };
      return {
        'opencode.json': { ...permissionIn('.'), agent: { build: permissionIn('agent') } },
        'api/opencode.json': permissionIn('api'),
        'api/project.json': {},
      };
    },
  },
  gemini: {
    rule: fc.tuple(
      one(
        'run_shell_command|run_shell_command git|run_shell_command git push|run_shell_command npm|read_file|write_file|web_fetch|mcp_db_*|mcp_db_drop|*',
      ),
      one('allow|ask_user|deny'),
      fc.constantFrom(100, 100, 500, undefined),
    ),
    mode: fc.tuple(maybe('default|auto_edit|plan'), fc.constantFrom(['.gemini/policies'], ['.gemini/policies'], [])),
    files: (rules, [defaultApprovalMode, policyPaths]) => {
      const inSettings = (list) => listed(placed(rules, undefined), list).map((rule) => rule.replace(/ (.*)/, '($1)'));
      const tools = {
        allowed: inSettings('allow'),
        confirmationRequired: inSettings('ask_user'),
        exclude: inSettings('deny'),
      };
      const tables = rules.map(([rule, list, priority]) => {
        const [toolName, commandPrefix] = rule.split(/ (.*)/);
        return priority ? `[[rule]]\n${toml({ toolName, commandPrefix, decision: list, priority })}` : '';
      });
      return {
        '.gemini/settings.json': { general: { defaultApprovalMode }, policyPaths, tools },
        '.gemini/policies/a.toml': tables.join(''),
      };
    },
  },
  cursor: {
    rule: fc.tuple(
      one(
        'Shell(git)|Shell(git:push*)|Shell(*)|Shell(npm)|Read(.env)|Read(**)|Write(src/**)|Write(src/gen/**)|WebFetch(example.com)|Mcp(db:*)',
      ),
      one('allow|deny'),
    ),
    mode: fc.constant([]),
    files: (rules) => ({
      '.cursor/cli.json': { permissions: { allow: listed(rules, 'allow'), deny: listed(rules, 'deny') } },
    }),
  },
};

/** One small edit, since of two at once the row of one would hide a miss of the other. */
function edits({ rule, mode }) {
  const state = fc.record({ rules: fc.array(rule, { minLength: 1, maxLength: 7 }), mode });
  return fc.tuple(state, rule, mode, fc.nat(), fc.nat(), fc.nat(4)).map(([before, added, other, from, to, sort]) => {
    const { rules } = before;
    const [i, j] = [from % rules.length, to % rules.length];
    const setting = to % Math.max(1, other.length);
    const after = [
      { rules: rules.toSpliced(i, 0, added) },
      { rules: rules.toSpliced(i, 1) },
      { rules: rules.with(i, rules[i].with(1, added[1])) },
      { rules: rules.with(i, rules[j]).with(j, rules[i]) },
      { mode: before.mode.map((value, at) => (at === setting ? other[at] : value)) },
    ][sort];
    return [before, { ...before, ...after }];
  });
}

it.each(Object.entries(TOOLS))(
  'calls no widening of %s anything else',
  (id, dialect) => {
    const tool = TOOLBOX.tool(id);
    let widenings = 0;
    const holds = (states) => {
      const comparison = comparisonOf(...states.map(({ rules, mode }) => dialect.files(rules, mode)));
      const sides = [comparison.before, comparison.after].map(
        (tree) => Session.on(new Snapshot(ROOT, tree), CATALOG, { today: '2026-12-25' }).workspace,
      );
      const folders = [...comparison.after.keys()].some((path) => path.startsWith('api/')) ? ['', 'api'] : [''];
      const { changes } = compareTrees(ROOT, comparison);
      for (const folder of folders) {
        const looser = CALLS.find((call) => {
          const [was, is] = sides.map((workspace) => LOOSENESS[verdictOf(tool, call, folder, workspace).verdict]);
          return is > was;
        });
        if (!looser) continue;
        widenings++;
        const effects = changes.filter(
          ({ platforms, directories }) => platforms.includes(id) && directories.includes(folder),
        );
        expect(
          effects.map(({ effect }) => effect),
          `${looser.action} ${looser.subject} in '${folder}'`,
        ).toContain('widened');
      }
    };
    fc.assert(fc.property(edits(dialect), holds), { seed: 16, numRuns: RUNS });
    expect(widenings).toBeGreaterThan(RUNS / 20);
  },
  RUNS * 3000,
);
