// Each installed skill as a prompt.
import { readSkills } from '@keelson/content';
import { loadConfig, type OperationContext } from '@keelson/core';
import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  ErrorCode,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';

export function servePrompts(server: Server, { root, env }: OperationContext): void {
  const skills = () => readSkills(root, loadConfig(root, env).config.skills, { problems: [], warnings: [] });
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: skills().map(({ name, description }) => ({
      name,
      description,
      arguments: [{ name: 'task', description: 'What to apply it to.' }],
    })),
  }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const skill = skills().find(({ name }) => name === params.name);
    if (!skill) throw new McpError(ErrorCode.InvalidParams, `There is no prompt "${params.name}".`);
    const text = [skill.body, params.arguments?.task && `The task: ${params.arguments.task}`]
      .filter(Boolean)
      .join('\n\n');
    return { description: skill.description, messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
}
