// The part of a hook that needs the installed Keelson.
import { bootContext, errorContext, fileContext } from '@keelson/boot';
import { loadConfig } from '@keelson/core';
import { openMemory } from '@keelson/memory';
import type { Engine } from './runtime/hook.ts';

const PLAYBOOK_TOKENS = 500;

export const engine: Engine = async ({ root, env, event, boot, files, room, claim }) => {
  const { budgets } = loadConfig(root, env, 'guard').config;
  const memory = openMemory({ root, env, hurried: true });
  const claimRecord = (id: string) => claim(`record ${id}`);
  const context: (string | undefined)[] = [];
  try {
    if (boot) context.push((await bootContext(memory, { budget: budgets.boot, characters: room })).text);
    if (files.length > 0) context.push(await fileContext(memory, files, { budget: budgets.touch, claim: claimRecord }));
    if (event.outcome && event.outcome.failed !== false) {
      context.push(
        await errorContext(memory, event.outcome.output, {
          budget: PLAYBOOK_TOKENS,
          claim: (id) => claim(`playbook ${id}`),
        }),
      );
    }
  } finally {
    memory.close();
  }
  return { context: context.filter(Boolean).join('\n\n') || undefined };
};
