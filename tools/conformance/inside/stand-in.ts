import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { NativeCall } from '../observation';
import { PROTOCOLS, type CallResult } from './protocols';
import { stringsIn } from './text';

export interface ModelRequest {
  readonly tools?: readonly unknown[];
  readonly stream?: boolean;
}

export interface StandIn {
  readonly url: string;
  readonly requests: readonly ModelRequest[];
  /** The requests of the main conversation. */
  readonly turns: readonly ModelRequest[];
  /** One for each call that was answered. */
  readonly results: readonly CallResult[];
}

/** Older versions of Claude Code warm their built-in agents up with this prompt. */
const isWarmUp = (request: ModelRequest): boolean => stringsIn(request).includes('Warmup');

/** A model that keeps each request, and asks for the calls one at a time. */
export async function startStandIn(calls: readonly NativeCall[]): Promise<StandIn> {
  const requests: ModelRequest[] = [];
  const turns: ModelRequest[] = [];
  const results: CallResult[] = [];
  let awaited: string | undefined;
  const server = createServer(async (incoming, response) => {
    const [url = '', body] = [incoming.url, await text(incoming)];
    const protocol = PROTOCOLS.find(({ path }) => path.test(url));
    if (!protocol || !body) return void response.writeHead(404).end('{}');
    const request = JSON.parse(body) as ModelRequest;
    const id = `call_${requests.push(request)}`;
    const result = awaited === undefined ? undefined : protocol.result(request, awaited);
    if (result) results.push(result);
    // While a call is open, any other request is a subagent's or a hook's.
    const isTurn = result || (awaited === undefined && request.tools?.length && !isWarmUp(request));
    const call = isTurn ? calls[results.length] : undefined;
    if (isTurn) {
      turns.push(request);
      awaited = call && id;
    }
    if (protocol.whole && !request.stream && !url.includes(':stream')) {
      response.writeHead(200, { 'content-type': 'application/json' });
      return void response.end(JSON.stringify(protocol.whole(id, call)));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of protocol.events(id, call)) {
      if (typeof event === 'object' && 'type' in event) response.write(`event: ${String(event.type)}\n`);
      response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, turns, results };
}
