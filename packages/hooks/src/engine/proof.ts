// What follows a command: the claim on a loop, and help with a failure.
import { errorContext } from '@keelson/boot';
import { type EngineRequest, STARTS_LOOP } from '@keelson/install/runtime';
import { claimLoop, failureSignature, looksFailed, NEW_PLAN } from '@keelson/loop';
import type { Memory } from '@keelson/memory';

/** A request, with the name of the executable that the user has. */
export type NamedRequest = EngineRequest & { command: string };

export const PLAYBOOK_TOKENS = 500;
const MAX_COUNTED = 30;

export async function afterCommand(request: EngineRequest, memory: Memory): Promise<(string | undefined)[]> {
  const { event, claim } = request;
  const command = event.actions.find((action) => action.kind === 'command')?.command;
  if (!event.outcome || command === undefined) return [];
  const { failed, output } = event.outcome;
  if (STARTS_LOOP.test(command) && !failed) await claimLoop(request, event.session, request.work?.loop === 'started');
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
