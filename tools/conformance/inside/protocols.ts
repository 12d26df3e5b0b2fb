import type { NativeCall } from '../observation';
import { objectsIn, stringsIn } from './text';

export interface CallResult {
  readonly text: string;
  /** Only some protocols say so. */
  readonly failed?: boolean;
}

/** One vendor's model API. */
export interface Protocol {
  readonly path: RegExp;
  /** The streamed answer: the call, or a word that ends the turn. */
  events(id: string, call?: NativeCall): (object | string)[];
  /** The answer where no stream is asked for. */
  whole?(id: string, call?: NativeCall): object;
  /** The outcome of the call with this id, in the request that follows it. */
  result(request: unknown, id: string): CallResult | undefined;
}

/** Also a valid answer from a hook that asks the model. */
const WORD = '{"ok":true}';
const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
const textOf = (value: unknown): string =>
  Array.isArray(value) ? stringsIn(objectsIn(value).map(({ text }) => text)).join('\n') : stringsIn(value).join('\n');

const anthropicBlock = (id: string, call?: NativeCall): object =>
  call ? { type: 'tool_use', id, ...call } : { type: 'text', text: WORD };
const anthropicMessage = (id: string, call?: NativeCall): object => ({
  id: `msg_${id}`,
  type: 'message',
  role: 'assistant',
  model: 'stand-in',
  usage,
  content: [anthropicBlock(id, call)],
  stop_reason: call ? 'tool_use' : 'end_turn',
});

const anthropic: Protocol = {
  path: /^\/v1\/messages(\?|$)/,
  whole: anthropicMessage,
  events: (id, call) => [
    { type: 'message_start', message: { ...anthropicMessage(id), content: [], stop_reason: null } },
    {
      type: 'content_block_start',
      index: 0,
      content_block: call ? anthropicBlock(id, { ...call, input: {} }) : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: call
        ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
        : { type: 'text_delta', text: WORD },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ],
  result(request, id) {
    const found = objectsIn(request).find((part) => part.tool_use_id === id);
    return found && { text: textOf(found.content), failed: found.is_error === true };
  },
};

const responses: Protocol = {
  path: /\/responses/,
  events: (id, call) => [
    { type: 'response.created', response: { id } },
    {
      type: 'response.output_item.done',
      item: call
        ? { type: 'function_call', id, call_id: id, name: call.name, arguments: JSON.stringify(call.input) }
        : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text: WORD }] },
    },
    { type: 'response.completed', response: { id, usage } },
  ],
  result(request, id) {
    const found = objectsIn(request).find((item) => item.call_id === id && 'output' in item);
    return found && { text: textOf(found.output) };
  },
};

function geminiAnswer(id: string, call?: NativeCall): object {
  const parts = [call ? { functionCall: { id, name: call.name, args: call.input } } : { text: WORD }];
  return {
    candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
    usageMetadata: { totalTokenCount: 2 },
  };
}

const gemini: Protocol = {
  path: /generateContent/i,
  whole: geminiAnswer,
  events: (id, call) => [geminiAnswer(id, call)],
  result(request) {
    const { response } = objectsIn(request).findLast((part) => 'response' in part && 'name' in part) ?? {};
    return response ? { text: textOf(response), failed: objectsIn(response).some(({ error }) => error) } : undefined;
  },
};

const chat: Protocol = {
  path: /\/chat\/completions/,
  events(id, call) {
    const chunk = (delta: object, finish_reason: string | null): object => ({
      id,
      object: 'chat.completion.chunk',
      created: 1,
      model: 'stand-in',
      choices: [{ index: 0, delta, finish_reason }],
    });
    const asked = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const said = asked ? { tool_calls: [{ index: 0, id, type: 'function', function: asked }] } : { content: WORD };
    return [chunk({ role: 'assistant', ...said }, null), chunk({}, call ? 'tool_calls' : 'stop'), '[DONE]'];
  },
  result(request, id) {
    const found = objectsIn(request).find((message) => message.tool_call_id === id);
    return found && { text: textOf(found.content) };
  },
};

export const PROTOCOLS: readonly Protocol[] = [anthropic, responses, gemini, chat];
