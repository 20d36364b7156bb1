// Compares what a subagent may use in two hosts.
import { type ToolKind, type ToolLimits, toolKinds } from '@keelson/core';

const ABILITIES: Record<ToolKind, string> = {
  read: 'read files',
  search: 'search files',
  edit: 'change files',
  create: 'create files',
  run: 'run any command',
  fetch: 'fetch pages',
  browse: 'search the web',
  delegate: 'start subagents',
  mcp: 'use any MCP tool',
};

const kindsOf = (limits: ToolLimits | undefined): readonly ToolKind[] => limits?.kinds ?? toolKinds;

/** What `one` allows and `other` does not, in words. */
export function beyond(one: ToolLimits | undefined, other: ToolLimits | undefined): string[] {
  const kinds = kindsOf(one).filter((kind) => !kindsOf(other).includes(kind));
  const lacksServers = one?.mcp?.length && !other?.mcp?.length && !kindsOf(other).includes('mcp');
  return [...kinds.map((kind) => ABILITIES[kind]), ...(lacksServers ? ['use its MCP tools'] : [])];
}

const CHANGING: readonly ToolKind[] = ['edit', 'create', 'run'];

/** Where hosts' own files for one subagent differ, the first counts. It changes things only if all of them let it. */
export function limitsAmong([first, ...others]: (ToolLimits | undefined)[]): ToolLimits | undefined {
  const denied = CHANGING.filter((kind) => others.some((limits) => !kindsOf(limits).includes(kind)));
  return denied.length === 0 ? first : { ...first, kinds: kindsOf(first).filter((kind) => !denied.includes(kind)) };
}
