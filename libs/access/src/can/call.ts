import { InputError, resolvePath } from '@agentlint/engine';
import { CALL_ACTIONS, type Call } from '@agentlint/harness/model/calls';
import { quote } from '@agentlint/syntax';

const EXAMPLES: Readonly<Record<Call['action'], string>> = {
  run: 'run git push',
  read: 'read .env',
  write: 'write src/index.ts',
  fetch: 'fetch https://example.com/docs',
  call: 'call server/tool',
};

/** Reads `run git push` or `read .env`. A path starts from the folder `from`. Throws where the text is no call. */
export function parseCall(text: string, from = ''): Call {
  const [, verb = '', subject = ''] = /^(\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  const refuse = (problem: string): never => {
    throw new InputError({ message: `${quote(text)} is not a call: ${problem}.` });
  };
  const action = CALL_ACTIONS.find((one) => one === verb.toLowerCase());
  if (!action) return refuse(`it must start with run, read, write, fetch or call, as in ${quote(EXAMPLES.run)}`);
  const example = `as in ${quote(EXAMPLES[action])}`;
  if (subject === '') refuse(`say what to ${action}, ${example}`);
  if (action === 'fetch' && !(/^https?:\/\//i.test(subject) && URL.canParse(subject)))
    refuse(`it needs a whole address, ${example}`);
  if (action === 'call' && !/^\S.*\/[^\s/]+$/.test(subject)) refuse(`it needs a server and its tool, ${example}`);
  if (action !== 'read' && action !== 'write') return { action, subject };
  const path = resolvePath(subject.startsWith('~/') ? '' : from, subject);
  return path === '' ? refuse(`it needs a file, ${example}`) : { action, subject: path };
}

/** As `parseCall` reads it, from the workspace root. */
export const textOfCall = ({ action, subject }: Call): string => `${action} ${subject}`;
