// The part of a hook that needs the installed Keelson.
import { bootContext, fileContext } from '@keelson/boot';
import { type HookReply, loadConfig } from '@keelson/core';
import type { Engine, EngineRequest } from '@keelson/install/runtime';
import { checkEdits, loopStatus } from '@keelson/loop';
import { type Memory, openMemory } from '@keelson/memory';
import { openPersonalMemory } from '@keelson/vault/locate';
import { runStatus } from '@keelson/workflows';
import { keepBrief, takeBrief } from './engine/briefs.ts';
import { recordsForPrompt } from './engine/prompt.ts';
import { afterCommand, type NamedRequest, onStop } from './engine/proof.ts';

export type { Engine };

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
  const { root, env, event, boot, files, edited = [], room, claim, command } = request;
  const { budgets, formatters } = loadConfig(root, env, 'guard').config;
  const { prompt: promptBudget = budgets.touch } = budgets;
  const asked = askedIn(request);
  const characters = room - (asked ? 4 * promptBudget : 0);
  const personal = boot ? openPersonalMemory({ root, env, hurried: true }) : undefined;
  const booted = boot
    ? await bootContext(memory, {
        budget: budgets.boot,
        personal,
        characters,
        command,
        status: [...loopStatus(request, event.session), ...runStatus(root, command)],
      })
    : undefined;
  personal?.close();
  const reminding = {
    budget: budgets.touch,
    claim: (id: string) => !booted?.records.includes(id) && claim(`record ${id}`),
  };
  return [
    booted?.text,
    asked && (await recordsForPrompt(request, memory, asked, { ...reminding, budget: promptBudget })),
    files.length > 0 ? await fileContext(memory, files, reminding) : undefined,
    ...(await afterCommand(request, memory)),
    ...(formatters ? await checkEdits(request, edited) : []),
  ];
}

async function answer(request: NamedRequest): Promise<HookReply> {
  const memory = openMemory({ root: request.root, env: request.env, hurried: true });
  try {
    if (request.event.type === 'stop') return await onStop(request, memory);
    return { context: (await contextFor(request, memory)).filter(Boolean).join('\n\n') || undefined };
  } finally {
    memory.close();
  }
}

/** The engine of an installation whose executable is `command`, which is the name that its advice gives. */
export function engineFor(command: string): Engine {
  return (request) => answer({ ...request, command });
}

export const engine: Engine = engineFor('keelson');
