// Mistakes that several tools have in common. Scenarios share their right tree, which is then run once.
import type { ExampleTree } from '@agentlint/api';
import {
  CLAUDE,
  CODEX,
  COPILOT,
  eventsWith,
  GEMINI,
  MARK,
  running,
  watch,
  withHandler,
  withItem,
  withScript,
  type HookForm,
} from '../hook-trees';
import type { Loss, Observable, Scenario } from '../scenario';
import { callIs, hookFires } from '../watch';

const SCRIPT = '#!/bin/sh\nmark hook\n';
const IN_NODE = "const { execSync } = require('node:child_process');\nexecSync('mark hook');\n";

function mistake(
  form: HookForm,
  rule: string,
  wrong: ExampleTree,
  cost: Loss,
  more: Partial<Observable> = {},
): Scenario {
  return { rule: `hooks/${rule}`, tool: form.tool, wrong, right: withScript(form, SCRIPT), watch, cost, ...more };
}

const OLDER: Observable['versions'] = { '2.0.77': 'file-dropped', '2.1.30': 'file-dropped', '2.1.112': 'file-dropped' };

/** These take some failures of a hook at the end of a turn for a block, and then never stop. */
const atStart = (form: HookForm): HookForm => ({ ...form, events: { ...form.events, stop: form.events.start } });

const scripts = [CLAUDE, CODEX, atStart(GEMINI), COPILOT].flatMap((form) => [
  mistake(form, 'script-missing', withScript(form, undefined), 'entry-dropped'),
  mistake(form, 'script-not-executable', withScript(form, SCRIPT, false), 'entry-dropped'),
  mistake(form, 'script-crlf', withScript(form, SCRIPT.replaceAll('\n', '\r\n')), 'entry-dropped'),
  mistake(
    form,
    'script-shebang',
    withScript(form === CODEX ? atStart(form) : form, IN_NODE, true, 'check.js'),
    'entry-dropped',
  ),
]);

const untyped = (form: HookForm): ExampleTree => withHandler(form, { command: 'mark hook' });
const inToml = (handler: string): ExampleTree => ({
  files: { '.codex/config.toml': `[[hooks.Stop]]\n[[hooks.Stop.hooks]]\n${handler}command = "mark hook"\n` },
});
const inCopilotSettings = (handler: object): ExampleTree =>
  withItem({ ...COPILOT, path: '.github/copilot/settings.json' }, handler);

const handlers = [
  mistake(CLAUDE, 'invalid-handler', untyped(CLAUDE), 'entry-dropped', { versions: OLDER }),
  mistake(CODEX, 'invalid-handler', untyped(CODEX), 'file-dropped', { versions: { '0.150.0': 'file-dropped' } }),
  mistake(CODEX, 'invalid-handler', inToml(''), 'tool-stops', {
    variant: 'in config.toml',
    right: inToml('type = "command"\n'),
    watch: { entry: watch.entry },
  }),
  mistake(GEMINI, 'invalid-handler', untyped(GEMINI), 'entry-dropped'),
  mistake(COPILOT, 'invalid-handler', withItem(COPILOT, { ...MARK, timeoutSec: 0 }), 'entry-dropped'),
  mistake(COPILOT, 'invalid-handler', inCopilotSettings({ ...MARK, timeoutSec: 0 }), 'file-dropped', {
    variant: 'in settings',
    right: inCopilotSettings(MARK),
  }),
];

const withTop = (form: HookForm, top: object): ExampleTree => ({ files: { [form.path]: top } });
const eventsOf = (form: HookForm): object => eventsWith(form, form.events.stop, { hooks: [MARK] });

const inExtension = (content: object): ExampleTree => ({
  files: { 'kit/gemini-extension.json': { name: 'kit', version: '1.0.0' }, 'kit/hooks/hooks.json': content },
});

const structures = [
  mistake(GEMINI, 'missing-wrapper', inExtension(eventsOf(GEMINI)), 'file-dropped', {
    right: inExtension({ hooks: eventsOf(GEMINI) }),
    before: [['extensions', 'link', 'kit', '--consent']],
  }),
  mistake(CLAUDE, 'invalid-structure', withItem(CLAUDE, MARK), 'entry-dropped', {
    versions: { '2.1.112': 'file-dropped' },
  }),
  ...[CODEX, GEMINI].map((form) => mistake(form, 'invalid-structure', withItem(form, MARK), 'entry-dropped')),
  mistake(
    COPILOT,
    'invalid-structure',
    withTop(COPILOT, { hooks: { ...eventsOf(COPILOT), agentStop: MARK } }),
    'file-dropped',
  ),
  ...[CODEX, COPILOT].flatMap((form) => [
    mistake(form, 'missing-wrapper', withTop(form, eventsOf(form)), 'file-dropped'),
    mistake(form, 'invalid-file', withTop(form, { version: 2, hooks: eventsOf(form) }), 'file-dropped'),
  ]),
  ...[CODEX, GEMINI, COPILOT].map((form) =>
    mistake(form, 'unknown-event', withHandler(form, MARK, 'Stopped'), 'entry-dropped'),
  ),
];

const commands = [
  mistake(
    CODEX,
    'unavailable-variable',
    withScript({ ...CODEX, root: '"$CLAUDE_PROJECT_DIR"' }, SCRIPT),
    'entry-dropped',
  ),
  mistake(CODEX, 'unsupported-type', withHandler(CODEX, { type: 'prompt', prompt: 'Done?' }), 'entry-dropped'),
  mistake(
    CLAUDE,
    'unexpanded-variable',
    withScript({ ...CLAUDE, root: "'$CLAUDE_PROJECT_DIR'" }, SCRIPT),
    'entry-dropped',
  ),
  mistake(
    CLAUDE,
    'unavailable-variable',
    withScript(CLAUDE, '#!/bin/sh\n[ "$CLAUDE_HOOK_EVENT" = Stop ] && mark hook\n'),
    'entry-dropped',
  ),
  mistake(
    CLAUDE,
    'input-read-twice',
    withScript(CLAUDE, '#!/bin/sh\na=$(cat)\nb=$(cat)\n[ -n "$b" ] && mark hook\n'),
    'entry-dropped',
  ),
  mistake(CLAUDE, 'bash-syntax', withHandler(CLAUDE, running('[[ -d .git ]] && mark hook')), 'entry-dropped'),
  mistake(GEMINI, 'timeout-unit', withHandler(GEMINI, running('sleep 1; mark hook', { timeout: 5 })), 'entry-dropped'),
  mistake(
    GEMINI,
    'dead-matcher',
    withItem(GEMINI, { matcher: 'startup|resume', hooks: [MARK] }, 'SessionStart'),
    'entry-dropped',
  ),
  ...[CLAUDE, CODEX].map((form) =>
    mistake(form, 'ignored-matcher', withItem(form, { matcher: 'deploy', hooks: [MARK] }), 'none'),
  ),
  mistake(CODEX, 'relative-script', withScript({ ...CODEX, root: '.' }, SCRIPT), 'entry-dropped', { cwd: 'web' }),
];

const calls = [{ shell: 'echo hello' }];
const guard = (form: HookForm, matcher: string, command: string): ExampleTree =>
  withItem(form, { matcher, hooks: [running(command)] }, form.events.before);
const blocking = (status: number): string => `echo Blocked >&2; exit ${status}`;

function guardMistake(form: HookForm, rule: string, matcher: string, command: string, variant?: string): Scenario {
  return mistake(form, rule, guard(form, matcher, command), 'entry-dropped', {
    variant,
    right: guard(form, form.shell, blocking(2)),
    calls,
    watch: { entry: callIs('hook-blocked'), file: hookFires('start') },
  });
}

const guards = [
  guardMistake(CLAUDE, 'never-blocks', 'Bash', blocking(1)),
  guardMistake(CLAUDE, 'never-blocks', 'Bash', `echo '{"permissionDecision": "deny"}'`, 'a decision at the top level'),
  guardMistake(CODEX, 'never-blocks', 'Bash', blocking(1)),
  guardMistake(CODEX, 'never-blocks', 'Bash', 'echo Blocked; exit 2', 'a reason on standard output'),
  guardMistake(CLAUDE, 'dead-matcher', 'Read Bash', blocking(2)),
  guardMistake(CODEX, 'dead-matcher', 'shell', blocking(2)),
  guardMistake(COPILOT, 'dead-matcher', '*', blocking(2)),
];

export const scenarios: Scenario[] = [...scripts, ...handlers, ...structures, ...commands, ...guards];
