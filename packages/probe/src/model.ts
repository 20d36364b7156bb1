import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ProbeRecipe } from '@keelson/core';
import { protocols, type Turn } from './protocols.ts';

export interface ScriptedModel {
  url: string;
  /** All the text of each request so far, one string for each. */
  requests: string[];
  close(): void;
}

/** A model on loopback that plays `script` one turn for each request, and then says "done". */
export async function startModel(protocol: ProbeRecipe['protocol'], script: readonly Turn[]): Promise<ScriptedModel> {
  const { path, stream } = protocols[protocol];
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (request.method !== 'POST' || !path.test(request.url?.split('?')[0] ?? ''))
      return void response.writeHead(404).end('{}');
    const turn = script[requests.length] ?? 'done';
    requests.push(stringsIn(JSON.parse(body)).join('\n'));
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(turn, String(requests.length)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
