// What Gemini CLI 0.72.0 does with a call: of the rules that match, the one with the highest priority decides.
import { foldersUp, isWithin, leavesWorkspace, nameOf, parentOf, relativePath } from '@agentlint/engine';
import type { Attempt, Call, Ruling } from '@agentlint/harness/model/calls';
import { commandLineOf, scriptOf, type Step } from '@agentlint/harness/permissions/command-line';
import { hidingLine } from '@agentlint/harness/permissions/ignore-files';
import {
  byMode,
  DEFAULT,
  loosest,
  modeAmong,
  modesAmong,
  strictest,
  unknown,
} from '@agentlint/harness/permissions/rulings';
import { pathOfPolicy } from './policies';
import { rankerOf, type Ranker } from './ranking';
import { SHELL } from './view';

const TOOLS = { run: [SHELL], read: ['read_file'], write: ['write_file', 'replace'], fetch: ['web_fetch'] };

export const toolsFor = ({ action, subject }: Call): string[] =>
  action === 'call' ? [`mcp_${subject.replace(/[^\w.:-]/g, '_')}`] : TOOLS[action];

/** A write to one of these needs approval, whatever the rules allow. */
const BUILD_FILE =
  /^(?:BUILD|WORKSPACE|\.bazelrc|\.blazerc|[Mm]akefile|GNUmakefile|CMakeLists\.txt|package(?:-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb|setup\.(?:py|cfg)|pyproject\.toml|go\.(?:mod|sum)|Cargo\.(?:toml|lock)|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|(?:Docker|Container)file(?:\..*)?|.+\.(?:bzl|bazel|bzlmod|mk|cmake))$/;

const BLOCKED: Ruling = { answer: 'default', reason: 'its file tools refuse this path, whatever the rules allow' };
const isBlocked = (path: string, folder: string): boolean =>
  /(?:^|\/)(?:\.git|node_modules|\.env(?:\.(?!(?:example|sample|template|dist)$)[^/]*)?)(?:\/|$)/i.test(
    relativePath(folder, path),
  );

/** Where a rule allows the shell as a whole, it asks about these, and may ask about the second. */
const DANGEROUS = /^(?:sudo )*rm -(?:f|rf|fr)(?: |$)/;
const MAYBE_DANGEROUS =
  /^(?:sudo )*(?:(?:ln|find|rg|base64)\b.* -|git (?:.* )?(?:-c|branch|--(?:config-env|output|exec|ext-diff|textconv|paginate)))/;
const READ_ONLY =
  /^(?:cat|cd|cut|echo|expr|false|grep|head|id|ls|nl|paste|pwd|rev|seq|stat|tail|tr|true|uname|uniq|wc|which|whoami|numfmt|tac|base64|find|sed -n|git (?:-\S+ (?:\S+ )?)*(?:status|log|diff|show|branch))(?: |$)/;

function mayOnlyRead(step: Step): boolean {
  const script = /^(?:ba|z)sh$/.test(step.argv[0] ?? '') ? scriptOf(step) : undefined;
  const steps = script === undefined ? [step] : commandLineOf(script).steps;
  return steps.every(({ argv }) => READ_ONLY.test(argv.join(' ')));
}

/** It looks for a script behind other words too. */
const HIDDEN_SCRIPT = /^eval |(?:^|[ /])(?:ba|z|da)?sh -/;

export function decide(attempt: Attempt): Ruling {
  const { call, folder, permissions } = attempt;
  const named = ['policyPaths', 'adminPolicyPaths'].flatMap((key) => modesAmong(permissions, key));
  const elsewhere = named.find(({ text }) => pathOfPolicy(folder, text) === undefined);
  if (elsewhere) return byMode('unknown', elsewhere, 'this policy lies outside the workspace');
  const rank = rankerOf(attempt);
  const ruling = DECIDERS[call.action](attempt, rank);
  const mode = modeAmong(permissions, 'general.defaultApprovalMode');
  if (mode?.text === 'plan' && call.action !== 'read' && ruling.answer !== 'deny')
    return byMode('unknown', mode, 'what it does before a plan is accepted is not modelled');
  return ruling;
}

const DECIDERS = {
  run: (attempt: Attempt, rank: Ranker): Ruling => decideCommand(attempt.call.subject, attempt, rank),
  read: decideRead,
  write: decideWrite,
  fetch: (attempt: Attempt, rank: Ranker): Ruling =>
    orByMode(rank('web_fetch', { prompt: attempt.call.subject }), attempt),
  call: decideCall,
};

function decideCommand(line: string, attempt: Attempt, rank: Ranker, depth = 0): Ruling {
  const on = (command: string): Ruling => rank(SHELL, { command });
  const { steps, hasSubstitution } = commandLineOf(line);
  const whole = on(line);
  const inScripts = steps.flatMap((step) => {
    const script = depth < 3 ? scriptOf(step) : undefined;
    if (script !== undefined) return decideCommand(script, attempt, rank, depth + 1);
    return HIDDEN_SCRIPT.test(step.argv.join(' ')) ? unknown('it may judge the script in this command too') : [];
  });
  const inSteps = steps.map(({ text }) => on(text));
  const ruling = strictest([whole, ...inSteps, ...inScripts]);
  const allowsAll = (parts: readonly Ruling[]): boolean =>
    parts.length > 0 && parts.every(({ answer }) => answer === 'allow');
  if (ruling.answer === 'default' && (allowsAll(inSteps) || allowsAll(inScripts)))
    return unknown('rules allow each part but not the line, which it may run only in a terminal');
  const asked = steps.filter((_, at) => inSteps[at]?.answer !== 'allow');
  if (ruling.answer === 'ask' && depth === 0 && asked.length > 0 && asked.every(mayOnlyRead))
    return unknown('it runs what it takes for a command that only reads, though a rule asks', ruling.by);
  if (ruling.answer !== 'allow') return ruling;
  if (hasSubstitution || steps.some(({ redirections }) => redirections.length > 0)) {
    const mayBeExcused = attempt.files.some(({ text }) =>
      /allow_?(?:redirection|command_?substitution)|auto_edit/i.test(text),
    );
    return mayBeExcused
      ? unknown('a rule or the mode may excuse the redirection or substitution', ruling.by)
      : asks('a redirection or substitution');
  }
  // No prefix matches this command.
  if (on('\uE001').by !== whole.by) return ruling;
  if (DANGEROUS.test(line)) return asks('this command');
  return MAYBE_DANGEROUS.test(line)
    ? unknown('it may ask about this command, though a rule allows it', ruling.by)
    : ruling;
}

const asks = (what: string): Ruling => ({
  answer: 'default',
  reason: `it asks about ${what}, whatever the rules allow`,
});

function orByMode(ruling: Ruling, { permissions }: Attempt): Ruling {
  const mode = modeAmong(permissions, 'general.defaultApprovalMode');
  return ruling === DEFAULT && mode?.text === 'auto_edit' ? byMode('allow', mode, 'this mode accepts it') : ruling;
}

/** The model may give the path from the starting folder or from the system's root. */
function onPath(tool: string, { call, folder }: Attempt, rank: Ranker): Ruling {
  const path = call.subject;
  const [relative = DEFAULT, absolute = DEFAULT] = [relativePath(folder, path), `/\uE001/${path}`].map((file_path) =>
    rank(tool, { file_path }),
  );
  if (relative.answer !== absolute.answer)
    return unknown('that hangs on how the model spells the path', relative.by ?? absolute.by);
  const isOutside = leavesWorkspace(path) || path.startsWith('~') || !isWithin(path, folder);
  return isOutside && relative.answer !== 'deny'
    ? unknown('it reaches outside the starting folder only where told to')
    : relative;
}

function decideRead(attempt: Attempt, rank: Ranker): Ruling {
  const { call, folder, permissions, workspace } = attempt;
  const ruling = onPath('read_file', attempt, rank);
  if (ruling.answer === 'deny' || ruling.answer === 'unknown') return ruling;
  const hiddenBy = (name: string, key: string, folders: readonly string[]): Ruling['by'] =>
    modeAmong(permissions, `context.fileFiltering.${key}`)?.text === 'false'
      ? undefined
      : hidingLine(call.subject, name, folders, workspace);
  const below = foldersUp(parentOf(call.subject)).filter((one) => isWithin(one, folder));
  const by =
    hiddenBy('.geminiignore', 'respectGeminiIgnore', [folder]) ?? hiddenBy('.gitignore', 'respectGitIgnore', below);
  if (by) return { answer: 'deny', by, reason: 'it does not read an ignored file' };
  return isBlocked(call.subject, folder) ? BLOCKED : ruling;
}

function decideWrite(attempt: Attempt, rank: Ranker): Ruling {
  const { call, workspace } = attempt;
  const [creating = DEFAULT, replacing = DEFAULT] = TOOLS.write.map((tool) =>
    orByMode(onPath(tool, attempt, rank), attempt),
  );
  // A file that exists can be changed with either tool.
  const isEither = creating.answer !== replacing.answer && workspace.status(call.subject) !== 'missing';
  const ruling = isEither ? loosest([creating, replacing]) : creating;
  if (ruling.answer !== 'deny' && isBlocked(call.subject, attempt.folder)) return BLOCKED;
  if (ruling.answer !== 'allow') return ruling;
  if (BUILD_FILE.test(nameOf(call.subject))) return asks('a build file');
  return /(?:^|\/)\.gemini\//.test(call.subject)
    ? unknown('it may protect this path, whatever the rules allow', ruling.by)
    : ruling;
}

function decideCall({ call, permissions }: Attempt, rank: Ranker): Ruling {
  const [, server = '', tool = ''] = /^(.*)\/(.*)$/s.exec(call.subject) ?? [];
  const outside = (setting: string, name: string): Ruling | undefined => {
    const only = modesAmong(permissions, setting);
    return only[0] && !only.some(({ text }) => text === name)
      ? byMode('deny', only[0], 'it is not in this list')
      : undefined;
  };
  const excluded = modesAmong(permissions, `mcpServers.${server}.excludeTools`).find(({ text }) => text === tool);
  if (excluded) return byMode('deny', excluded, 'the tool is switched off');
  return (
    outside('mcp.allowed', server) ??
    outside(`mcpServers.${server}.includeTools`, tool) ??
    rank(toolsFor(call)[0] ?? '', {})
  );
}
