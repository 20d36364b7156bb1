// Which citations still hold, what became of the others, and confirming a record again.
import { join } from 'node:path';
import { formatJson, KeelsonError, readText } from '@keelson/core';
import { codeFinder, type Freshness, freshnessAt, linesOf, type Place, pinCitation } from './citations.ts';
import { type Entry, quickHash, titleOf } from './entry.ts';
import { confirmationKey } from './files.ts';
import { findEntry, listEntries, type Memory } from './memory.ts';
import type { Citation, Confirmation } from './schemas.ts';
import { checkText, randomSuffix, saveFile, stamp } from './write.ts';

/** The state of one record's citations. */
export interface Verified {
  id: string;
  title: string;
  path: string;
  state: Freshness;
  /** For each stale citation, the cited lines against what seems to be there now. */
  changes: { file: string; from: number; to: number; diff: string }[];
}

const wordsIn = (line: string) => line.match(/\w+|[^\s\w]/g) ?? [];

/** The lines that the cited code seems to have become. */
function successorOf(root: string, { file, from, code }: Citation): Place | undefined {
  const lines = linesOf(root, file).map(wordsIn);
  const cited = code.split('\n').map(wordsIn);
  const wanted = new Set(cited.flat());
  const gains = lines.map((words) =>
    words.reduce((sum, word) => sum + (wanted.has(word) ? word.length : -word.length / 2), 0),
  );
  const [first, last] = [cited[0]?.join(), cited.at(-1)?.join()];
  let best = { score: cited.flat().join('').length / 5, start: -1 };
  let sum = 0;
  for (let end = 0; end < lines.length; end += 1) {
    sum += (gains[end] ?? 0) - (gains[end - cited.length] ?? 0);
    const start = Math.max(0, end - cited.length + 1);
    const score = sum * (lines[start]?.join() === first ? 1.3 : 1) - Math.abs(start + 1 - from) / 1000;
    if (score > best.score && (end >= cited.length - 1 || end === lines.length - 1)) best = { score, start };
  }
  if (best.start < 0) return undefined;
  // Lines may have come or gone in the middle, so the old last line, if it is near, marks the end.
  const guess = Math.min(best.start + cited.length, lines.length);
  const ends = [0, 1, -1, 2, -2, 3, -3, 4, 5].map((offset) => guess + offset);
  return {
    file,
    from: best.start + 1,
    to: ends.find((end) => end > best.start && lines[end - 1]?.join() === last) ?? guess,
  };
}

/** Checks every citation against the code, and shows what changed. */
export async function verifyRecords(memory: Memory): Promise<Verified[]> {
  const { root } = memory;
  const [{ diffLines }, { redact }] = await Promise.all([import('diff'), import('@keelson/guard')]);
  const records = await listEntries(memory);
  const places = codeFinder(root).locate(records.flatMap(({ citations = [] }) => citations));
  return records.map((record) => {
    const { id, file: path, citations = [] } = record;
    const own = places.splice(0, citations.length);
    const changes = citations.flatMap((citation, index) => {
      if (own[index]) return [];
      const { file, from, to, code } = citation;
      const now = successorOf(root, citation);
      const current = now
        ? `${linesOf(root, file)
            .slice(now.from - 1, now.to)
            .join('\n')}\n`
        : '';
      const parts = diffLines(`${code}\n`, current, { ignoreWhitespace: true }).filter(
        ({ added, removed }) => added || removed,
      );
      return [
        {
          file,
          from,
          to,
          diff: redact(parts.map(({ added, value }) => value.trimEnd().replace(/^/gm, added ? '+ ' : '- ')).join('\n')),
        },
      ];
    });
    return {
      id,
      title: titleOf(record),
      path,
      state: freshnessAt(own),
      changes,
    };
  });
}

/** A confirmation is a file of its own, so that two branches can confirm one record and still merge. */
export async function saveConfirmation(memory: Memory, entry: Entry, citations?: Citation[]): Promise<void> {
  const { parseEntry } = await import('./format.ts');
  const written = parseEntry(readText(join(memory.root, entry.file), entry.file) ?? '', entry.file).citations ?? [];
  const isNew = citations !== undefined && JSON.stringify(citations) !== JSON.stringify(entry.citations ?? []);
  const at = stamp(memory);
  const confirmation: Confirmation = {
    version: 1,
    id: entry.id,
    at,
    ...(isNew && { citations, replaces: quickHash(JSON.stringify(written)) }),
  };
  saveFile(
    memory,
    `${memory.folders.confirmations}/${confirmationKey(entry.id)}-${at.slice(0, 10)}-${randomSuffix()}.json`,
    formatJson(confirmation),
  );
}

/** How often a record is confirmed before it is suggested as a rule. */
export const CONFIRMATIONS_FOR_A_RULE = 3;

/** Says that a record still holds, and pins its citations to the code as it is now, or to `places` instead. */
export async function confirmRecord(memory: Memory, id: string, places: readonly Place[] = []) {
  const entry = await findEntry(memory, id);
  if (entry.place !== 'records') {
    throw new KeelsonError(
      {
        file: entry.file,
        message: 'This is not a record, so it cannot be confirmed.',
        remedy: 'See `keelson memory review`.',
      },
      'refused',
    );
  }
  const finder = codeFinder(memory.root);
  const old = places.length > 0 ? [] : (entry.citations ?? []);
  const current = finder.locate(old).map((place, index) => {
    const citation = old[index] as Citation;
    const found = place ?? successorOf(memory.root, citation);
    if (found) return found;
    const remedy = `Say where it is now with --cite, or retract the record with \`keelson memory amend ${id} --as retract\`.`;
    throw new KeelsonError(
      { file: citation.file, line: citation.from, message: 'The cited code is gone.', remedy },
      'refused',
    );
  });
  const citations = [...places, ...current].map((place) => pinCitation(memory.root, place, finder));
  await checkText({ 'cited code': citations.map(({ code }) => code) });
  await saveConfirmation(memory, entry, citations);
  const confirmations = entry.confirmed.length + 1;
  return {
    id,
    confirmations,
    cites: citations.map(({ file, from, to }) => `${file}:${from}-${to}`),
    suggestRule: confirmations >= CONFIRMATIONS_FOR_A_RULE,
  };
}
