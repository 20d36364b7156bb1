import { errorMessage, KeelsonError, layout, loadConfig, type Operation, type OperationContext } from '@keelson/core';
import { operations, perform } from '@keelson/operations';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from '@modelcontextprotocol/sdk/types.js';
import { serveSkills } from './skills.ts';

export const toolName = ({ name }: Operation): string => name.replace(/[ -]/g, '_');

function offered({ root, env }: OperationContext): Operation[] {
  const chosen = ['default', ...loadConfig(root, env).config.mcp.toolsets.map((name) => name.toLowerCase())];
  const tools = operations.filter(({ audience, toolset }) => audience === 'anyone' && toolset);
  const known = ['all', ...new Set(tools.map(({ toolset }) => toolset))];
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown)
    throw new KeelsonError({
      file: layout.config,
      message: `There is no toolset "${unknown}".`,
      remedy: `Use any of ${known.join(', ')}.`,
    });
  return tools.filter(({ toolset = '' }) => chosen.includes(toolset) || chosen.includes('all'));
}

function toolOf(operation: Operation): Tool {
  const { description, input, readOnly, hints = { destructive: !readOnly, openWorld: !readOnly } } = operation;
  return {
    name: toolName(operation),
    description,
    inputSchema: input as Tool['inputSchema'],
    annotations: { readOnlyHint: readOnly, destructiveHint: hints.destructive, openWorldHint: hints.openWorld },
  };
}

/** The tools work without this, so a fault in it only goes to the host's log. */
async function helpPromptHooks({ root, env }: OperationContext, signal: AbortSignal): Promise<void> {
  try {
    const { servePrompts } = await import('@keelson/boot');
    await servePrompts({ root, env, signal });
  } catch (error) {
    process.stderr.write(`Keelson matches prompts by text alone. ${errorMessage(error)}\n`);
  }
}

/** Serves the operation table over stdio, and the embedding model to prompt hooks, until the client closes its end. */
export async function serve(context: OperationContext): Promise<void> {
  const tools = offered(context);
  // The high-level server takes no JSON Schema, which is what operations are defined in.
  const server = new Server(
    { name: 'keelson', version: context.installation.version },
    { capabilities: { tools: {}, prompts: {}, resources: {} } },
  );
  serveSkills(server, context);
  const running = new Set<Promise<unknown>>();

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(toolOf) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const operation = tools.find((candidate) => toolName(candidate) === params.name);
    const call = operation
      ? perform(operation, params.arguments ?? {}, context)
      : Promise.reject(new Error(`There is no tool "${params.name}".`));
    running.add(call);
    try {
      const text = JSON.stringify(await call);
      return { content: [{ type: 'text', text }], structuredContent: JSON.parse(text) };
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: errorMessage(error) }] };
    } finally {
      running.delete(call);
    }
  });

  const ended = new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
  const closing = new AbortController();
  let prompts: Promise<void> | undefined;
  // The host waits for the handshake, so the model loads after it.
  server.oninitialized = () => {
    prompts ??= helpPromptHooks(context, closing.signal);
  };
  await server.connect(new StdioServerTransport());
  await ended;
  closing.abort();
  await new Promise(setImmediate);
  await Promise.allSettled([...running, prompts]);
}
