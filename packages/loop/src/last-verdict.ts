import { clip, readSigned, writeSigned } from '@keelson/core';
import type { DoneVerdict } from './schemas.ts';
import { projectAt, type Where } from './where.ts';

const FILE = 'done-verdict.json';

export const saveVerdict = (where: Where, verdict: DoneVerdict): void => writeSigned(projectAt(where), FILE, verdict);

/** What the standing definition of done last made of a conversation that was started in this project. */
export const lastVerdict = (where: Where = {}): DoneVerdict | undefined =>
  readSigned<DoneVerdict>(projectAt(where), FILE);

/** Its line in the boot context. */
export function verdictStatus(where: Where): string[] {
  const verdict = lastVerdict(where);
  if (verdict?.state !== 'not done') return [];
  const red = verdict.evidence.filter(({ green }) => !green).map(({ command }) => `\`${clip(command, 200)}\``);
  return [`The last work ended not done, with ${red.length > 0 ? `${red.join(' and ')} red` : 'a rule broken'}.`];
}
