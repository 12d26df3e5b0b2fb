import type { Harness } from '@agentlint/harness';
import type { Listed, Located } from '@agentlint/harness/model/types';
import type { Place, ReportedItems } from '@agentlint/report';

const placeOf = ({ file, line, folder }: Located): Place => ({ file, line, folder });

const listed = (one: Listed): ReportedItems['skills'][number] => ({
  name: one.name,
  description: one.description,
  ...placeOf(one),
});

/** The model's items, without what only rules need, such as offsets and the values of a server's environment. */
export function itemsOf({ skills, agents, hooks, servers, permissions }: Omit<Harness, 'instructions'>): ReportedItems {
  return {
    skills: skills.map(listed),
    agents: agents.map(listed),
    hooks: hooks.map((one) => {
      const { event, matcher, type, command } = one;
      return { event, matcher, type, command, ...placeOf(one) };
    }),
    servers: servers.map((one) => {
      const command = one.argv.map(({ value }) => value).join(' ') || undefined;
      return { name: one.name, command, url: one.url?.value, ...placeOf(one) };
    }),
    permissions: permissions.map((one) => {
      const { text, lifts } = one;
      if (one.type === 'mode') return { type: 'mode', lifts, setting: one.setting, text, ...placeOf(one) };
      const { decision, action, tool, pattern, isConditional } = one;
      return { type: 'rule', decision, action, isConditional, lifts, tool, pattern, text, ...placeOf(one) };
    }),
  };
}
