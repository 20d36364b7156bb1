// The part of a hook that needs the installed Keelson. Each event loads only what it uses.
import { fileContext, promptContext } from '@keelson/boot';
import { type HookReply, loadConfig } from '@keelson/core';
import type { Engine, EngineRequest } from '@keelson/install/runtime';
import { type Memory, noteSubjects, openMemory } from '@keelson/memory';
import { keepBrief, takeBrief } from './engine/briefs.ts';
import type { NamedRequest } from './engine/proof.ts';

export type { Engine };

const start = () => import('./engine/start.ts');
const work = () => import('./engine/work.ts');
const proof = () => import('./engine/proof.ts');

/** What the user or a delegating agent has just asked for. */
function askedIn({ root, event }: EngineRequest): string {
  const briefs = event.actions.flatMap((action) =>
    action.kind === 'delegate' && event.type === 'before-tool' ? [action.brief] : [],
  );
  for (const brief of briefs) keepBrief(root, event.session, brief);
  return [event.prompt, ...briefs, event.type === 'subagent-start' && takeBrief(root, event.session)]
    .filter(Boolean)
    .join('\n');
}

async function contextFor(request: NamedRequest, memory: Memory): Promise<(string | undefined)[]> {
  const { root, env, event, boot, resumed, files, edited = [], room, claim } = request;
  const { budgets, formatters } = loadConfig(root, env, 'guard').config;
  const { prompt: promptBudget = budgets.touch } = budgets;
  const asked = askedIn(request);
  const characters = room - (asked ? 4 * promptBudget : 0);
  const booted = boot ? await (await start()).onStart(request, memory, budgets.boot, characters) : undefined;
  const isNews = (id: string) =>
    !booted?.records.includes(id) && !booted?.candidates?.includes(id) && claim(`record ${id}`);
  return [
    booted?.text,
    resumed ? await (await start()).onResume(request, memory) : undefined,
    asked && (await promptContext(memory, asked, { budget: promptBudget, claim: isNews })),
    files.length > 0 ? await fileContext(memory, files, { budget: budgets.touch, claim: isNews }) : undefined,
    ...(event.outcome ? await (await proof()).afterCommand(request, memory) : []),
    ...(formatters && edited.length > 0 ? await (await import('@keelson/loop')).checkEdits(request, edited) : []),
    // After the formatter, whose lines are the ones that the agent will find.
    ...(request.work?.changed ? await (await work()).brokenRules(request, request.work) : []),
  ];
}

async function answer(request: NamedRequest): Promise<HookReply> {
  if (request.work) await (await work()).begin(request, request.work);
  const memory = openMemory({ root: request.root, env: request.env, hurried: true });
  try {
    if (request.boot || request.resumed || request.hasLesson) await (await start()).learn(request, memory);
    if (request.event.type === 'stop') return await (await work()).onStop(request, memory);
    const context = (await contextFor(request, memory)).filter(Boolean).join('\n\n') || undefined;
    // So that the runtime can tell by itself, next time, whether there is anything to ask.
    if (request.files.length > 0 || request.event.outcome) await noteSubjects(memory);
    return { context };
  } finally {
    memory.close();
  }
}

/** The engine of an installation whose executable is `command`, which is the name that its advice gives. */
export function engineFor(command: string): Engine {
  return (request) => answer({ ...request, command });
}

export const engine: Engine = engineFor('keelson');
