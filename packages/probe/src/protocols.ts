// The four wire formats that hosts speak to a model, each reduced to "say this" or "call that".
import type { ProbeRecipe, ToolCall } from '@keelson/core';

/** What the model does in one turn: it says a text, or calls a tool. */
export type Turn = string | ToolCall;

interface Protocol {
  path: RegExp;
  stream(turn: Turn, id: string): string;
}

const named = (events: { type: string; [field: string]: unknown }[]): string =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
const unnamed = (events: object[]): string => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

const messages: Protocol = {
  path: /\/messages$/,
  stream(turn, id) {
    const speaks = typeof turn === 'string';
    const usage = { input_tokens: 1, output_tokens: 1 };
    return named([
      {
        type: 'message_start',
        message: { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage },
      },
      {
        type: 'content_block_start',
        index: 0,
        content_block: speaks
          ? { type: 'text', text: '' }
          : { type: 'tool_use', id: `toolu_${id}`, name: turn.name, input: {} },
      },
      {
        type: 'content_block_delta',
        index: 0,
        delta: speaks
          ? { type: 'text_delta', text: turn }
          : { type: 'input_json_delta', partial_json: JSON.stringify(turn.input) },
      },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: speaks ? 'end_turn' : 'tool_use' }, usage },
      { type: 'message_stop' },
    ]);
  },
};

const responses: Protocol = {
  path: /\/responses$/,
  stream(turn, id) {
    const item =
      typeof turn === 'string'
        ? { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text: turn }] }
        : {
            type: 'function_call',
            call_id: `call_${id}`,
            name: turn.name,
            namespace: turn.namespace,
            arguments: JSON.stringify(turn.input),
          };
    return named([
      { type: 'response.created', response: { id: `resp_${id}` } },
      { type: 'response.output_item.done', item },
      {
        type: 'response.completed',
        response: { id: `resp_${id}`, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } },
      },
    ]);
  },
};

const chatCompletions: Protocol = {
  path: /\/chat\/completions$/,
  stream(turn, id) {
    const speaks = typeof turn === 'string';
    const chunk = (delta: object, reason: string | null) => ({
      id: `chat_${id}`,
      object: 'chat.completion.chunk',
      model: 'scripted',
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    const content = speaks
      ? { content: turn }
      : {
          tool_calls: [
            {
              index: 0,
              id: `call_${id}`,
              type: 'function',
              function: { name: turn.name, arguments: JSON.stringify(turn.input) },
            },
          ],
        };
    return `${unnamed([chunk({ role: 'assistant', ...content }, null), chunk({}, speaks ? 'stop' : 'tool_calls')])}data: [DONE]\n\n`;
  },
};

const generateContent: Protocol = {
  path: /:streamGenerateContent$/,
  stream(turn) {
    const part = typeof turn === 'string' ? { text: turn } : { functionCall: { name: turn.name, args: turn.input } };
    return unnamed([{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }]);
  },
};

export const protocols: Record<ProbeRecipe['protocol'], Protocol> = {
  messages,
  responses,
  'chat-completions': chatCompletions,
  'generate-content': generateContent,
};
