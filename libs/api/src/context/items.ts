import { maskQuotes, type Workspace } from '@agentlint/engine';
import type { Harness } from '@agentlint/harness';
import type { Located } from '@agentlint/harness/model/types';
import type { Place, ReportedItems } from '@agentlint/report';

const placeOf = ({ file, line, folder }: Located): Place => ({ file, line, folder });

/** The model's items, without what only rules need, such as offsets and the values of a server's environment. */
export function itemsOf(harness: Omit<Harness, 'instructions'>, workspace: Workspace): ReportedItems {
  const listed = (facet: 'skills' | 'agents'): ReportedItems['skills'] =>
    harness[facet].map((one) => ({ name: one.name, description: one.description, ...placeOf(one) }));
  return {
    skills: listed('skills'),
    agents: listed('agents'),
    hooks: harness.hooks.map((hook) => {
      const { event, matcher, type, command } = hook;
      return { event, matcher, type, command, ...placeOf(hook) };
    }),
    servers: harness.servers.map((server) => {
      // Joined, a flag may show that the next word is a secret.
      const command = maskQuotes(server.argv.map(({ value }) => value).join(' '), [], workspace) || undefined;
      return { name: server.name, command, url: server.url?.value, ...placeOf(server) };
    }),
    permissions: harness.permissions.map((one) => {
      const { text, lifts } = one;
      if (one.type === 'mode') return { type: 'mode', setting: one.setting, text, lifts, ...placeOf(one) };
      const { decision, action, tool, pattern, isConditional } = one;
      return { type: 'rule', decision, action, tool, pattern, isConditional, text, lifts, ...placeOf(one) };
    }),
  };
}
