import type { Memory } from '@keelson/memory';
import type { BootOptions } from './boot.ts';
import { candidateLines } from './candidates.ts';
import { DATA_NOTICE, inline, JOURNAL_LINE, labelled } from './lines.ts';
import { checkoutLine, uncommittedFiles } from './work.ts';

const CANDIDATES = { tokens: 300, characters: 1500 };

/** For a conversation that still has its boot context: only what may have changed `since` it was last active. */
export async function resumeContext(
  memory: Memory,
  { status = [], journal = [], since }: Pick<BootOptions, 'status' | 'journal'> & { since?: number } = {},
): Promise<string> {
  const { root } = memory;
  const changed = uncommittedFiles(root);
  const candidates = await candidateLines(memory, CANDIDATES.tokens, CANDIDATES.characters, since);
  return labelled('update', [
    DATA_NOTICE,
    ...(changed ? [checkoutLine(root, changed)] : []),
    ...status.map((line) => inline(line, 300)),
    ...journal.map((line) => inline(line, JOURNAL_LINE)),
    ...candidates.lines,
  ]);
}
