// Skills as prompts, which a person picks, and as resources, which an agent can read by itself.
import { type CatalogEntry, readCatalog } from '@keelson/content/skills';
import { loadConfig, type OperationContext } from '@keelson/core';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
} from '@modelcontextprotocol/sdk/types.js';

const mimeType = 'text/markdown';
const uriOf = ({ kind, name }: CatalogEntry) => `keelson://${kind}s/${encodeURIComponent(name)}`;

/** A project that is set up in place has no copies of the stock ones, so it gets them all from here. */
function offered({ root, env }: OperationContext): CatalogEntry[] {
  const { config } = loadConfig(root, env);
  return readCatalog(root, config).filter(({ kind, installed }) => config.inPlace || (kind === 'skill' && installed));
}

export function serveSkills(server: Server, context: OperationContext): void {
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: offered(context)
      // Prompts have one namespace, in which a skill comes before a specialist of its name.
      .filter(({ name }, index, all) => all.findIndex((other) => other.name === name) === index)
      .map(({ name, description }) => ({
        name,
        description,
        arguments: [{ name: 'task', description: 'What to apply it to.' }],
      })),
  }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const skill = offered(context).find(({ name }) => name === params.name);
    if (!skill) throw new McpError(ErrorCode.InvalidParams, `There is no prompt "${params.name}".`);
    const text = [skill.body, params.arguments?.task && `The task: ${params.arguments.task}`]
      .filter(Boolean)
      .join('\n\n');
    return { description: skill.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
  });

  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: offered(context).map((skill) => ({
      uri: uriOf(skill),
      name: skill.name,
      description: skill.description,
      mimeType,
    })),
  }));
  // Clients ask this of every server that has resources.
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, ({ params: { uri } }) => {
    const skill = offered(context).find((entry) => uriOf(entry) === uri);
    if (!skill) throw new McpError(ErrorCode.InvalidParams, `There is no resource "${uri}".`);
    return { contents: [{ uri, mimeType, text: skill.body }] };
  });
}
