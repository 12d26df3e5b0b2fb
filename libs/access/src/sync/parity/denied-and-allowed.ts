import { groupBy, type Reference, type Workspace } from '@agentlint/engine';
import { defineRule, harnessOf, kindOf, type Harness, type Tool } from '@agentlint/harness';
import type { Call, Ruling } from '@agentlint/harness/model/calls';
import { rulesAmong, type Rule } from '@agentlint/harness/permissions/rulings';
import { listed, quote, rangeOf } from '@agentlint/syntax';
import { textOfCall } from '../../can/call';
import { plainCallsIn, sampleOf } from '../../can/samples';
import { rulingOf } from '../../can/verdict';
import { withCommands } from './examples';
import { kindsGiving, OPTED_IN, peersOf } from './peers';

type Model = Pick<Harness, 'permissions' | 'servers'>;
type Decider = NonNullable<Ruling['by']>;

interface Conflict {
  readonly call: Call;
  readonly denier: Decider;
  readonly allowers: readonly { readonly tool: Tool; readonly by: Decider }[];
}

/** Each sample is put to every rule, so their number is bounded. */
const MOST_SAMPLES = 500;

/** A tool's own denies come first, so that a finding speaks of the call that its line names. */
function samplesIn(folder: string, own: Tool, others: readonly Tool[], workspace: Workspace): Call[] {
  const modelOf = (tool: Tool): Model => harnessOf(tool, folder, workspace, { facets: ['permissions', 'servers'] });
  const [mine, theirs] = [modelOf(own), others.map(modelOf)];
  const servers = [...new Set([mine, ...theirs].flatMap((model) => model.servers.map(({ name }) => name)))];
  const samples = ({ permissions }: Model, decision: Rule['decision']): Call[] =>
    rulesAmong(permissions)
      .filter((rule) => rule.decision === decision)
      .flatMap((rule) => [...withoutArguments(rule, folder), ...sampleOf(rule, folder), ...serverCalls(rule, servers)]);
  const calls = [...samples(mine, 'deny'), ...plainCallsIn(folder), ...theirs.flatMap((one) => samples(one, 'allow'))];
  return [...new Map(calls.map((call) => [textOfCall(call), call])).values()].slice(0, MOST_SAMPLES);
}

function withoutArguments(rule: Rule, folder: string): Call[] {
  return rule.action === 'run' ? sampleOf({ ...rule, pattern: rule.pattern?.replace(/[ :]\*$/, '') }, folder) : [];
}

/** Every tool joins a server's name to its tool's in its own way, but all in that order. */
function serverCalls({ action, tool, pattern }: Rule, servers: readonly string[]): Call[] {
  const name = `_${action === 'call' ? (pattern ?? tool) : tool}_`;
  return servers.flatMap((server) => {
    const at = name.replace(':', '_').indexOf(`_${server}_`);
    const rest = name.slice(at + server.length + 1).replace(/^[_:]+|_$/g, '');
    return at < 0 ? [] : { action: 'call', subject: `${server}/${rest.replace(/\*+/g, 'x') || 'x'}` };
  });
}

/** One for each rule or mode of this file that denies what another tool allows. */
const conflicts: Reference<Conflict[]> = (context) => {
  const { file, workspace } = context;
  const peers = peersOf(context).filter(({ decide }) => decide);
  const own = peers.find((tool) => tool === kindOf(file).tool);
  const others = peers.filter((tool) => tool !== own);
  if (!own || others.length === 0) return [];
  const denied = samplesIn(file.root, own, others, workspace).flatMap((call) => {
    const { answer, by } = rulingOf(own, call, file.root, workspace);
    return answer === 'deny' && by?.file === file.path ? { call, denier: by } : [];
  });
  const allowersOf = (call: Call): Conflict['allowers'] =>
    others.flatMap((tool) => {
      const { answer, by } = rulingOf(tool, call, file.root, workspace);
      return answer === 'allow' && by ? { tool, by } : [];
    });
  return [...groupBy(denied, ({ denier }) => denier.start).values()].flatMap((alike) => {
    for (const one of alike) {
      const allowers = allowersOf(one.call);
      if (allowers.length > 0) return { ...one, allowers };
    }
    return [];
  });
};

export default defineRule({
  id: 'parity/denied-and-allowed',
  severity: 'warning',
  kinds: kindsGiving('permissions'),
  description: "One tool denies a call that another tool in use allows. Only with a 'sync' section in the config.",
  source: OPTED_IN,
  references: { conflicts },
  examples: { wrong: withCommands({ '*': 'allow' }), right: withCommands({ '*': 'allow', 'git push *': 'deny' }) },
  check({ file, references, report }) {
    for (const { call, denier, allowers } of references.conflicts) {
      const others = `${listed(allowers.map(({ tool }) => tool.name))} ${allowers.length > 1 ? 'allow' : 'allows'}`;
      report({
        ...rangeOf(denier),
        message: `${kindOf(file).tool?.name} denies ${quote(textOfCall(call))} here, but ${others} it without asking`,
        help: `Deny it there too, or narrow ${listed(allowers.map(({ by }) => `${quote(by.text)} in ${by.file}`))}.`,
      });
    }
  },
});
