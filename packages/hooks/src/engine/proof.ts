// The loop, and the checks that follow a command or an edit.
import { errorContext } from '@keelson/boot';
import type { HookReply } from '@keelson/core';
import { type EngineRequest, STARTS_LOOP } from '@keelson/install/runtime';
import { checkLoop, claimLoop, failureSignature, looksFailed, NEW_PLAN } from '@keelson/loop';
import type { Memory } from '@keelson/memory';

/** A request, with the name of the executable that the user has. */
export type NamedRequest = EngineRequest & { command: string };

const PLAYBOOK_TOKENS = 500;
const MAX_COUNTED = 30;

export async function onStop(request: NamedRequest, memory: Memory): Promise<HookReply> {
  const { event } = request;
  if (event.subagent || !(await claimLoop(request, event.session))) return {};
  const { loop, sendBack, message, stuck } = await checkLoop(request, event.stopLimit);
  if (!sendBack) return { notice: message };
  const playbooks = stuck
    ? await errorContext(memory, loop.evidence?.output ?? '', { budget: PLAYBOOK_TOKENS })
    : undefined;
  return { resume: [message, playbooks].filter(Boolean).join('\n\n') };
}

export async function afterCommand(request: EngineRequest, memory: Memory): Promise<(string | undefined)[]> {
  const { event, claim } = request;
  const command = event.actions.find((action) => action.kind === 'command')?.command;
  if (!event.outcome || command === undefined) return [];
  const { failed, output } = event.outcome;
  if (STARTS_LOOP.test(command) && !failed) await claimLoop(request, event.session);
  if (failed === false) return [];
  const playbooks = await errorContext(memory, output, {
    budget: PLAYBOOK_TOKENS,
    claim: (id) => claim(`playbook ${id}`),
  });
  if (!failed && !looksFailed(output)) return [playbooks];
  const signature = failureSignature(`${command}\n${output}`);
  let times = 1;
  while (times < MAX_COUNTED && !claim(`failure ${signature} ${times}`)) times += 1;
  return [times % 3 === 0 ? `Keelson: ${NEW_PLAN}` : undefined, playbooks];
}
