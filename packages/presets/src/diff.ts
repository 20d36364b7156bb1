import type { Change } from '@keelson/core';
import { visible } from './hidden.ts';

const NO_FILE = '/dev/null';
const MAX_DIFF_MS = 2000;

function runBitLine({ path, after, executable }: Change): string {
  if (executable === undefined || after === undefined) return '';
  return `${path} ${executable ? 'gets' : 'loses'} the run bit.\n`;
}

/** A unified diff for a person to read, with hidden characters spelled out. */
export async function diffOf(changes: readonly Change[]): Promise<string> {
  const { createTwoFilesPatch } = await import('diff');
  function patchOf({ path, before, after, encoding }: Change): string {
    if (before === after) return '';
    const [from, to] = [before === undefined ? NO_FILE : `a/${path}`, after === undefined ? NO_FILE : `b/${path}`];
    const [old, now] = [visible(before ?? ''), visible(after ?? '')];
    const patch = !encoding && createTwoFilesPatch(from, to, old, now, undefined, undefined, { timeout: MAX_DIFF_MS });
    return patch ? patch.replace(/^=+\n/, '') : `${path} differs.\n`;
  }
  return changes.map((change) => runBitLine(change) + patchOf(change)).join('');
}
