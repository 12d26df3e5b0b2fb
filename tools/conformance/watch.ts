import type { Observation, Verdict } from './observation';

/** Something that is so on the right tree, and that the mistake may lose. */
export interface Watch {
  readonly label: string;
  readonly needsCommands?: boolean;
  holds(seen: Observation): boolean;
}

function listed(list: 'skills' | 'agents' | 'commands', noun: string, name: string): Watch {
  return {
    label: `${noun} ${name} is listed`,
    needsCommands: list === 'commands',
    holds(seen) {
      const names = seen[list];
      if (!names) throw new Error(`This tool does not show its ${list}.`);
      return names.includes(name);
    },
  };
}

export const skillListed = (name: string): Watch => listed('skills', 'skill', name);
export const agentListed = (name: string): Watch => listed('agents', 'agent', name);
export const commandListed = (name: string): Watch => listed('commands', 'command', name);

export const watching = (label: string, holds: Watch['holds']): Watch => ({ label, holds });

export const toolOffered = (name: string): Watch =>
  watching(`tool ${name} is offered`, ({ tools }) => tools.includes(name));

/** The hook runs `mark NAME`. */
export const hookFires = (name: string): Watch => watching(`hook ${name} fires`, ({ hooks }) => hooks.includes(name));

/** The server is `mark-server NAME`. */
export const serverStarts = (name: string): Watch =>
  watching(`server ${name} starts`, ({ servers }) => servers.includes(name));

/** Whole, at the start or with a call. */
export const fileSent = (path: string): Watch =>
  watching(`${path} is sent`, (seen) => [...seen.instructions, ...seen.laterInstructions].includes(path));

export const textSent = (text: string): Watch => watching(`'${text}' is sent`, ({ sent }) => sent.includes(text));

export const problemPrinted = (pattern: RegExp): Watch =>
  watching(`a problem matches ${String(pattern)}`, ({ problems }) => problems.some((line) => pattern.test(line)));

/** `index` counts the scenario's calls from 0. */
export const callIs = (verdict: Verdict, index = 0): Watch =>
  watching(`call ${index}: ${verdict}`, ({ calls }) => {
    if (!calls[index]) throw new Error(`The scenario has no call ${index}.`);
    return calls[index].verdict === verdict;
  });

export const not = (watch: Watch): Watch => ({
  ...watch,
  label: `not: ${watch.label}`,
  holds: (seen) => !watch.holds(seen),
});
