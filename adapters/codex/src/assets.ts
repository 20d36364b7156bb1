import type { Fields, HostAssets, Server } from '@keelson/core';
import { bracedVariables, changesFiles, READ_ONLY } from '@keelson/core/assets';
import { objectIn } from '@keelson/core/codec';
import { CONFIG } from './instructions.ts';

// Codex has no syntax for variables. It takes their names under keys of their own, which stand for `${NAME}` here.
const reference = (name: unknown) => `\${${name}}`;
const ONLY_A_VARIABLE = /^\$\{(\w+)\}$/;
const BEARER = /^Bearer \$\{(\w+)\}$/i;
const NO_PLACE = 'Codex takes a variable only as a whole header, as a bearer token, or under its own name in env.';

function read(entry: Fields): Fields {
  const {
    env_vars,
    bearer_token_env_var,
    env_http_headers,
    http_headers,
    enabled_tools,
    disabled_tools,
    enabled,
    ...rest
  } = entry;
  const passed = [env_vars ?? []].flat().map((name) => [name, reference(name)]);
  const named = Object.entries(objectIn(env_http_headers)).map(([header, name]) => [header, reference(name)]);
  if (bearer_token_env_var) named.push(['Authorization', `Bearer ${reference(bearer_token_env_var)}`]);
  return {
    ...rest,
    env: { ...objectIn(rest.env), ...Object.fromEntries(passed) },
    headers: { ...objectIn(http_headers), ...Object.fromEntries(named) },
    onlyTools: enabled_tools,
    exceptTools: disabled_tools,
    disabled: enabled === false,
  };
}

function write({ env = {}, headers = {}, onlyTools, exceptTools, type: _, ...rest }: Server): Fields | string {
  const isPassed = ([name, value]: [string, string]) => value === reference(name);
  const entry = {
    ...rest,
    env: Object.fromEntries(Object.entries(env).filter((variable) => !isPassed(variable))),
    env_vars: Object.entries(env)
      .filter(isPassed)
      .map(([name]) => name),
    bearer_token_env_var: undefined as string | undefined,
    http_headers: {} as Record<string, string>,
    env_http_headers: {} as Record<string, string>,
    enabled_tools: onlyTools,
    disabled_tools: exceptTools,
  };
  for (const [header, value] of Object.entries(headers)) {
    const token = /^authorization$/i.test(header) ? BEARER.exec(value)?.[1] : undefined;
    const name = ONLY_A_VARIABLE.exec(value)?.[1];
    if (token) entry.bearer_token_env_var = token;
    else if (name) entry.env_http_headers[header] = name;
    else entry.http_headers[header] = value;
  }
  return /\$\{\w+\}/.test(JSON.stringify(entry)) ? NO_PLACE : entry;
}

export const assets = (): HostAssets => ({
  skills: {
    folders: ['.agents/skills', '.codex/skills'],
    nested: true,
    listsCopies: true,
    manual: { file: 'agents/openai.yaml', path: ['policy', 'allow_implicit_invocation'], value: false },
  },
  subagents: {
    folders: [{ folder: '.codex/agents', ending: '.toml' }],
    bodyKey: 'developer_instructions',
    // It reads through the shell, so the sandbox is the only limit that it has.
    limitsOf: ({ sandbox_mode }) => (sandbox_mode === 'read-only' ? READ_ONLY : undefined),
    fieldsFor: (limits) => ({ sandbox_mode: changesFiles(limits) ? undefined : 'read-only' }),
  },
  servers: {
    files: [{ file: CONFIG, key: 'mcp_servers', syntax: bracedVariables, read }],
    lacks: ['sse'],
    spell: (placeholder) => (placeholder.kind === 'variable' ? reference(placeholder.name) : undefined),
    write,
  },
});
