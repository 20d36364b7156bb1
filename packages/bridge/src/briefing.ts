// What a worker is told from memory.
import { findEntry, openMemory, readHandoff, recall, renderHandoff, whyRetired } from '@keelson/memory';
import { requireVault } from '@keelson/vault/locate';
import type { Bridge } from './options.ts';
import type { Job } from './schemas.ts';

const RECORDS = 6;
const MAX_RECORD = 800;
const MAX_HANDOFF = 6000;

async function recalled({ env, progress }: Bridge, root: string, task: string): Promise<string[]> {
  const memory = openMemory({ root, env, progress });
  try {
    const lines: string[] = [];
    for (const { id, type, state, ...marks } of await recall(memory, task, { limit: RECORDS }))
      lines.push(
        `- [${type}, ${whyRetired(marks) ?? state}] ${(await findEntry(memory, id)).body.slice(0, MAX_RECORD)}`,
      );
    return lines;
  } finally {
    memory.close();
  }
}

export async function briefingFor(bridge: Bridge, { task, personal }: Pick<Job, 'task' | 'personal'>): Promise<string> {
  const records = [
    ...(await recalled(bridge, bridge.root, task)),
    ...(personal ? await recalled(bridge, requireVault(bridge), task) : []),
  ];
  const handoff = readHandoff(bridge.root);
  return [records.join('\n'), handoff && renderHandoff(handoff).slice(0, MAX_HANDOFF)].filter(Boolean).join('\n\n');
}
