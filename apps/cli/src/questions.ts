import { didYouMean, InputError, plain } from '@agentlint/api';
import { createInterface } from 'node:readline';
import { splitList } from './flags';
import type { Io } from './io';

export interface Questions {
  /** An empty answer takes the suggestion. */
  text(question: string, suggestion: string): Promise<string>;
  one<T extends string>(question: string, choices: readonly T[], suggestion: T): Promise<T>;
  several(question: string, choices: readonly string[], suggestion: readonly string[]): Promise<readonly string[]>;
}

const NONE = 'none';

/** Holds a conversation in the terminal. Ctrl-C and Ctrl-D end it with an error. */
export async function asking<T>(io: Io, conversation: (ask: Questions) => Promise<T>): Promise<T> {
  const terminal = createInterface({ input: io.stdin, output: io.stdout });
  const answers = terminal[Symbol.asyncIterator]();

  const text: Questions['text'] = async (question, suggestion) => {
    terminal.setPrompt(`${question} [${suggestion}]: `);
    terminal.prompt();
    const answer = await answers.next();
    if (!answer.done) return answer.value.trim() || suggestion;
    io.stdout.write('\n');
    throw new InputError({ message: 'Stopped. Nothing was written.' });
  };
  const complain = (answer: string, choices: readonly string[]): void => {
    io.stdout.write(`${plain(notAChoice(answer, choices))}\n`);
  };
  const one: Questions['one'] = async (question, choices, suggestion) => {
    const answer = await text(`${question} (${choices.join(', ')})`, suggestion);
    const choice = choices.find((candidate) => candidate === answer.toLowerCase());
    if (choice) return choice;
    complain(answer, choices);
    return one(question, choices, suggestion);
  };
  const several: Questions['several'] = async (question, choices, suggestion) => {
    const answer = await text(`${question} (any of ${choices.join(', ')})`, suggestion.join(', ') || NONE);
    const names = splitList(answer.toLowerCase()).filter((name) => name !== NONE);
    const unknown = names.find((name) => !choices.includes(name));
    if (unknown === undefined) return choices.filter((choice) => names.includes(choice));
    complain(unknown, choices);
    return several(question, choices, suggestion);
  };

  try {
    return await conversation({ text, one, several });
  } finally {
    terminal.close();
  }
}

export function notAChoice(answer: string, choices: readonly string[]): string {
  return `'${answer}' is not one of ${choices.join(', ')}. ${didYouMean(answer, choices) ?? ''}`.trimEnd();
}
