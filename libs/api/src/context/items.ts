import { maskQuotes, type Workspace } from '@agentlint/engine';
import type { Harness } from '@agentlint/harness';
import type { Located } from '@agentlint/harness/model/types';
import type { Place, ReportedItems } from '@agentlint/report';

const placeOf = ({ file, line, folder }: Located): Place => ({ file, line, folder });

/** The model's items, without what only rules need, such as offsets and the values of a server's environment. */
export function itemsOf(harness: Omit<Harness, 'instructions'>, workspace: Workspace): ReportedItems {
  const masked = <T extends Record<string, string | undefined>>(item: Located, texts: T): T & Place => {
    const reads = [item.file];
    const entries = Object.entries(texts).map(([key, text]) => [key, text && maskQuotes(text, reads, workspace)]);
    return { ...(Object.fromEntries(entries) as T), ...placeOf(item) };
  };
  const listed = (facet: 'skills' | 'agents'): ReportedItems['skills'] =>
    harness[facet].map((one) => masked(one, { name: one.name, description: one.description }));
  return {
    skills: listed('skills'),
    agents: listed('agents'),
    hooks: harness.hooks.map((one) =>
      masked(one, { event: one.event, matcher: one.matcher, type: one.type, command: one.command }),
    ),
    servers: harness.servers.map((one) => {
      // Joined, a flag may show that the next word is a secret.
      const command = one.argv.map(({ value }) => value).join(' ') || undefined;
      return masked(one, { name: one.name, command, url: one.url?.value });
    }),
    permissions: harness.permissions.map((one) => {
      const { text, lifts } = one;
      if (one.type === 'mode') return { type: 'mode', lifts, ...masked(one, { setting: one.setting, text }) };
      const { decision, action, tool, pattern, isConditional } = one;
      return { type: 'rule', decision, action, isConditional, lifts, ...masked(one, { tool, pattern, text }) };
    }),
  };
}
